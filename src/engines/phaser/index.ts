export type { AttachOptions } from '../showing/attachments.ts';
export type { Look, Sprites } from '../showing/entities.ts';
export type { Layers } from '../showing/layers.ts';
export type { PlayOptions, ShowOptions } from '../showing/showing.ts';
export { type ArcadeFighter, judgeArcadeStomp } from './arcade-stomp.ts';
export type { DrawingFileConfig } from './drawing-file.ts';
export { GarabatoPlugin } from './plugin.ts';
export type { Attachable } from './sprite-kit.ts';
