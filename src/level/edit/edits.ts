// What an editor can do to a level, as plain data.
import { checkChoice, checkInteger, checkObject, checkPositive, GarabatoError, invalid } from '../../errors.ts';
import { overlapOf, widened } from '../../geometry/bounds.ts';
import { checkPoint, checkPoints, type Point } from '../../geometry/point.ts';
import type { Coat } from '../../terrain/paint.ts';
import { Terrain } from '../../terrain/terrain.ts';
import { sizeOf } from '../alive/pictures.ts';
import { markerOf } from '../blots.ts';
import type { Level, Marker } from '../level.ts';
import { type Name, parseName } from '../names.ts';
import { checkFigure, type Figure, figureMarker, figureOf, placeFigure } from './figures.ts';
import {
  boxOf,
  checkErasure,
  checkMark,
  type Erasure,
  isErasure,
  isMark,
  type Mark,
  type Placing,
  placePoint,
  SCENERY,
} from './marks.ts';
import { coverageOf, pageOf, rasterize, shapesOf, wholeBox } from './raster.ts';
import { paintScenery } from './scenery.ts';

/** One change to a level's ground, scenery or markers. `marker` is an index into the level's markers, as the edits before have left them. */
export type Edit =
  | Mark
  | Erasure
  | { type: 'add'; name: string; points: Point[] }
  | { type: 'alive'; name: string; figure: Figure }
  | { type: 'move'; marker: number; by: Point; scale?: number }
  | { type: 'rename'; marker: number; name: string }
  | { type: 'remove'; marker: number };

const TYPES = ['draw', 'erase', 'add', 'move', 'remove', 'fill', 'paste', 'clear', 'alive', 'rename'];

/** Changes a level in place. Unlike a game's paint and carve, it does not spare `rock`. A refused edit changes nothing. */
export function editLevel(level: Level, edit: Edit): void {
  const { terrain, markers } = checkObject('level', level, 'the result of `await loadLevel(…)`');
  if (!(terrain instanceof Terrain)) throw invalid('level.terrain', 'a Terrain', terrain);
  checkObject('edit', edit, "{ type: 'remove', marker: 2 }");
  checkChoice('edit.type', edit.type, TYPES);
  const materials = terrain.collider.materials.map(({ name }) => name);
  if (isMark(edit)) {
    checkMark('edit', edit, materials);
    if (edit.material === SCENERY) paintScenery(level, edit);
    else terrain.paintPictures(coatsOf(terrain, [edit]));
  } else if (isErasure(edit)) {
    checkErasure('edit', edit);
    erase(terrain, edit);
  } else if (edit.type === 'add')
    level.markers = [...markers, markerOf(checkName(edit.name), checkPoints('edit.points', edit.points, 1))];
  else if (edit.type === 'alive')
    level.markers = [
      ...markers,
      figureMarker(checkName(edit.name), checkFigure('edit.figure', edit.figure, materials)),
    ];
  else {
    const index = checkInteger('edit.marker', edit.marker, 0, markers.length - 1);
    const left =
      edit.type === 'remove'
        ? markers.toSpliced(index, 1)
        : markers.with(index, edit.type === 'move' ? moved(markers[index], edit) : renamed(markers[index], edit.name));
    if (!left.some(({ kind }) => kind === 'start'))
      throw new GarabatoError('no-start', 'A level needs a start. Move this one, or add another first.');
    level.markers = left;
  }
}

/** As `editLevel` for each in turn, but a run of marks is traced only once. Those before a refused one may not have been made. */
export function editAll(level: Level, edits: readonly Edit[]): void {
  const { terrain } = level;
  const materials = terrain.collider.materials.map(({ name }) => name);
  const run: Mark[] = [];
  const paint = (): void => terrain.paintPictures(coatsOf(terrain, run.splice(0)));
  for (const edit of edits) {
    if (edit && isMark(edit) && edit.material !== SCENERY) {
      checkMark('edit', edit, materials);
      run.push(edit);
      continue;
    }
    if (run.length > 0 && isErasure(edit ?? {})) paint();
    editLevel(level, edit);
  }
  if (run.length > 0) paint();
}

function* coatsOf(terrain: Terrain, marks: readonly Mark[]): Generator<Coat> {
  const { materials } = terrain.collider;
  for (const mark of marks) {
    const box = overlapOf(wholeBox(widened(boxOf(mark), 1)), pageOf(terrain));
    if (box) yield [rasterize([mark], box, 1, materials), materials.findIndex(({ name }) => name === mark.material)];
  }
}

function erase(terrain: Terrain, erasure: Erasure): void {
  // Not by defineMaterial, after which every view would draw the whole level again.
  const { materials } = terrain.collider;
  const given = materials.splice(0, Infinity, ...materials.map((material) => ({ ...material, carvable: true })));
  try {
    const box = overlapOf(wholeBox(widened(boxOf(erasure), 1)), pageOf(terrain));
    if (erasure.type === 'erase') for (const shape of shapesOf(erasure.points)) terrain.carve(shape);
    else if (box) terrain.carveMask({ ...box, ...sizeOf(box), data: coverageOf(erasure, box) });
  } finally {
    materials.splice(0, Infinity, ...given);
  }
}

function checkName(name: string): Name {
  if (typeof name !== 'string' || name.trim() === '' || /\p{Cc}|\p{Cs}/u.test(name))
    throw invalid('edit.name', "a name such as 'enemy speed=40'", name);
  return parseName(name, []);
}

function moved(marker: Marker, { by, scale = 1 }: Placing): Marker {
  const placing = { by: checkPoint('edit.by', by), scale: checkPositive('edit.scale', scale) };
  const { kind: word, name: text, properties, width, height } = marker;
  const figure = figureOf(marker);
  if (figure) return figureMarker({ word, text, properties, plural: false }, placeFigure(figure, placing));
  const points = marker.points.map((point) => placePoint(point, placing));
  return { ...marker, ...placePoint(marker, placing), width: width * scale, height: height * scale, points };
}

function renamed(marker: Marker, text: string): Marker {
  const name = checkName(text);
  const figure = figureOf(marker);
  return figure ? figureMarker(name, figure) : { ...marker, kind: name.word, name: text, properties: name.properties };
}
