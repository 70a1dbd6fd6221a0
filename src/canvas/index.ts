export { animate } from './animate.ts';
export { Camera } from './camera.ts';
export { type KeyBindings, Keyboard } from './keyboard.ts';
export { View, type ViewOptions } from './view.ts';
