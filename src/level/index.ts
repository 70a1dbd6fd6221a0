export { bakeLevel } from './baked/write.ts';
export { type Edit, editLevel, type StrokePoint } from './edit/edits.ts';
export { type SavedDrawing, saveDrawing } from './edit/save.ts';
export type { ReadLink } from './folder.ts';
export type { Level, LoadOptions, Looks, Marker, Pictures, SceneryLayer, Warning } from './level.ts';
export { loadLevel } from './load-level.ts';
export type { Progress } from './progress.ts';
export type { Source } from './source.ts';
