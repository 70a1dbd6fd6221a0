// What can be done with a selection. Each takes one step, and gives what is selected afterwards.
import type { Bounds, Point } from '../../index.ts';
import { sizeOf } from '../../level/alive/pictures.ts';
import { figureOf, placeFigure, shownBoxOf } from '../../level/edit/figures.ts';
import { isMark, type Placing, placeInk } from '../../level/edit/marks.ts';
import { fullNameOf } from '../../level/edit/markup.ts';
import { colorOf } from '../../level/edit/raster.ts';
import type { Figure, Mark, Marker } from '../../level/index.ts';
import { wordFor } from '../../level/names.ts';
import { hexOf } from '../../level/paper.ts';
import type { Draft } from './draft.ts';
import { startOf } from './marker-notes.ts';
import type { Role } from './roles.ts';
import { boundsOfMarker, type Selection, selectionOf, selectMarker } from './selection.ts';
import { type Change, placeChange, type Step } from './work.ts';

/** A hero that is drawn larger than this, in px, is brought down to it: it would not fit where its jump can take it. */
const LARGEST_HERO = { width: 96, height: 64 };

/** Takes the selection's marks off the page. */
function lifting({ inks }: Draft, selection: Selection): Step {
  const places = selection.inks.map((ink) => inks.indexOf(ink));
  return [
    ...(places.length > 0 ? [{ type: 'take', inks: places } as const] : []),
    ...(selection.cut ? [selection.cut] : []),
  ];
}

/** From the last, so that the others keep their indexes. */
export const removing = (all: readonly Marker[], isGone: (marker: Marker) => boolean): Step =>
  all.flatMap((each, marker): Step => (isGone(each) ? [{ type: 'remove', marker }] : [])).reverse();

export const isStart = ({ kind }: Marker): boolean => kind === 'start';

export function place(draft: Draft, selection: Selection, placing: Placing): Selection | null {
  const marks = selection.marks.map((mark) => placeInk(mark, placing));
  const indexes = selection.markers.map((marker) => draft.level.markers.indexOf(marker));
  const moves = indexes.map((marker): Change => ({ type: 'move', marker, ...placing }));
  draft.take([...lifting(draft, selection), ...marks, ...moves]);
  return selectionOf(
    draft,
    indexes.map((index) => draft.level.markers[index]),
    marks,
  );
}

export function remove(draft: Draft, selection: Selection): null {
  const removals = removing(draft.level.markers, (marker) => selection.markers.includes(marker));
  draft.take([...lifting(draft, selection), ...removals]);
  return null;
}

/** The changes that make a copy of a selection, on any page. */
export interface Clip {
  changes: Change[];
  /** Those for its starts, which take the place of a page's own. */
  starts: Change[];
  box: Bounds;
}

export function adding(marker: Marker): Change {
  const [name, figure] = [fullNameOf(marker), figureOf(marker)];
  return figure ? { type: 'alive', name, figure } : { type: 'add', name, points: marker.points };
}

export const clipOf = ({ marks, markers, box }: Selection): Clip => ({
  changes: [...marks, ...markers.filter((marker) => !isStart(marker)).map(adding)],
  starts: markers.filter(isStart).map(adding),
  box,
});

export function paste(draft: Draft, { changes, starts }: Omit<Clip, 'box'>, by: Point): Selection | null {
  const before = draft.level.markers;
  const added = [...changes, ...starts].map((change) => placeChange(change, { by }));
  draft.take([...added, ...(starts.length > 0 ? removing(before, isStart) : [])]);
  const markers = draft.level.markers.filter((marker) => !before.includes(marker));
  return selectionOf(draft, markers, added.filter(isMark));
}

/** What puts the middle of one box's foot at another's. */
export function standing(from: Bounds, to: Bounds, scale = 1): Placing {
  const x = (to.left + to.right - scale * (from.left + from.right)) / 2;
  return { scale, by: { x, y: to.bottom - scale * from.bottom } };
}

export const nameFrom = (kind: string, properties: Marker['properties']): string =>
  [kind, ...Object.entries(properties).map(([key, value]) => wordFor(key, value))].join(' ');

export function rename(draft: Draft, marker: Marker, name: string): Selection | null {
  const index = draft.level.markers.indexOf(marker);
  if (marker.picture) draft.take([{ type: 'rename', marker: index, name }]);
  else
    draft.take([
      { type: 'add', name, points: marker.points },
      { type: 'remove', marker: index },
    ]);
  return selectMarker(draft, draft.level.markers.at(marker.picture ? index : -1) as Marker);
}

/** The picture that a selection would give a thing: its marks, or else those of the one thing that it has. */
function figureIn({ marks, markers }: Selection): Figure | null {
  if (marks.length > 0) return { marks };
  return markers.length === 1 ? figureOf(markers[0]) : null;
}

/** `properties` are those that the role cannot do without. */
export function cast(
  draft: Draft,
  selection: Selection,
  role: Role,
  properties: Marker['properties'] = {},
): Selection | null {
  const { markers } = draft.level;
  const figure = figureIn(selection) as Figure;
  const isSpent = (marker: Marker): boolean =>
    selection.markers.includes(marker) && (selection.marks.length === 0 || marker.kind === 'planet');
  const lift = lifting(draft, selection);
  if (role.becomes === 'material') {
    const marks = figure.marks.map((mark) => ofMaterial(mark, role.word));
    draft.take([...lift, ...marks, ...removing(markers, isSpent)]);
    return selectionOf(draft, [], marks);
  }
  const box = shownBoxOf(figure.marks, role.label);
  const { width, height } = sizeOf(box);
  const hero = startOf(markers);
  let [name, look, isGone] = [nameFrom(role.word, properties), figure, isSpent];
  if (role.becomes === 'pose') {
    const own = figureOf(hero);
    if (!own || isSpent(hero)) throw new Error('Make a drawing the hero first. Then draw its pose, and lasso that.');
    const { marks } = placeFigure(figure, standing(box, boundsOfMarker(hero), hero.height / height));
    look = { ...own, poses: { ...own.poses, [role.word]: [...(own.poses?.[role.word] ?? []), marks] } };
    name = fullNameOf(hero);
    isGone = (marker) => marker === hero || isSpent(marker);
  } else if (role.word === 'start') {
    const scale = Math.min(1, LARGEST_HERO.width / width, LARGEST_HERO.height / height);
    look = placeFigure(figure, standing(box, hasGroundUnder(draft, box) ? box : boundsOfMarker(hero), scale));
    if (role.becomes === 'hero') {
      if (hero.picture) name = fullNameOf(hero);
      isGone = (marker) => isStart(marker) || isSpent(marker);
    }
  }
  const ground = role.word === 'planet' ? look.marks.map((mark) => ofMaterial(mark, 'solid')) : [];
  draft.take([...lift, ...ground, { type: 'alive', name, figure: look }, ...removing(markers, isGone)]);
  return selectMarker(draft, draft.level.markers.at(-1) as Marker);
}

/** A hero that is drawn over a gap would fall for ever, so that one takes the old one's place. */
function hasGroundUnder({ level: { terrain } }: Draft, { left, right, bottom }: Bounds): boolean {
  for (let y = bottom + 2; y < terrain.height; y++) {
    const material = terrain.materialAt((left + right) / 2, y);
    if (material) return material !== 'hazard';
  }
  return false;
}

/** It keeps the colour that it has. */
function ofMaterial(mark: Mark, material: string): Mark {
  return mark.type === 'paste' ? { ...mark, material } : { ...mark, material, color: hexOf(colorOf(mark)) };
}
