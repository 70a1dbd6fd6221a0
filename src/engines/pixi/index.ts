export type { AttachOptions } from '../showing/attachments.ts';
export type { Look, Sprites } from '../showing/entities.ts';
export type { Layers } from '../showing/layers.ts';
export type { PlayOptions, ShowOptions } from '../showing/showing.ts';
export { LevelContainer, type LevelContainerOptions } from './level-container.ts';
export { loadDrawing } from './load-drawing.ts';
