export type { Mood } from './acting.ts';
export { animate } from './animate.ts';
export { Camera } from './camera.ts';
export type { Pose } from './draw-ghost.ts';
export { Gamepads, type PadBindings, type PadButton } from './gamepads.ts';
export { type KeyBindings, Keyboard } from './keyboard.ts';
export { COLORS } from './pen.ts';
export { TouchButtons, type TouchControl } from './touch-buttons.ts';
export { View, type ViewOptions } from './view.ts';
