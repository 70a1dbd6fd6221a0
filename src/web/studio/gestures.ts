// What each tool does between going down on the paper and leaving it.
import { overlapOf, widened } from '../../geometry/bounds.ts';
import { boundsOf } from '../../geometry/point.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { Point } from '../../index.ts';
import { type Placing, SCENERY } from '../../level/edit/marks.ts';
import type { Marker, StrokePoint } from '../../level/index.ts';
import type { StudioCamera } from './camera.ts';
import type { Draft, Stroke } from './draft.ts';
import { areaAt } from './fill.ts';
import type { Kit, Stamp, Tool } from './kit.ts';
import { startOf } from './marker-notes.ts';
import { Nib, type Sample } from './nib.ts';
import { isStart, nameFrom, place, removing } from './operations.ts';
import { cornersOf, markerAt, type Selection, selectAt, selectMarker, selectWithin } from './selection.ts';
import type { Step } from './work.ts';

export interface Gesture {
  move(sample: Sample): void;
  /** Makes its change, or throws and makes none. */
  end(): void;
  cancel?(): void;
  /** The outline of the marker that it would leave, or of its lasso. */
  readonly outline?: Point[];
  /** Where it would put the selection. */
  readonly placing?: Placing | null;
  /** A line that is not on the level until it ends. */
  readonly line?: { points: StrokePoint[]; color: string };
}

export interface Desk {
  draft: Draft;
  kit: Kit;
  camera: StudioCamera;
  selection: Selection | null;
  /** The marker of the thing that is at a place now, since an enemy does not stay where it was put. */
  strayAt(place: Point): Marker | null;
}

/** In screen px: a shorter drag is a tap, and a marker can be picked from this far outside it. */
const TAP = 6;
const REACH = 12;
/** In screen px: how far the handle is from a selection's corner, and from how far it can be taken. */
const HANDLE = { offset: 16, reach: 22 };
/** In level px: the least and the most that a selection's longer side can be made. */
const SIDES = { least: 6, most: 4000 };
/** How the eraser's line over scenery shows. */
const RUBBING = '#fffaf0cc';

export function beginGesture(tool: Tool, desk: Desk, first: Sample): Gesture {
  if (tool === 'lasso') return lassoFrom(first, desk);
  if (tool === 'hand') return grabAt(first, desk);
  desk.selection = null;
  if (tool === 'fill') return fillAt(first, desk);
  return tool === 'marker' ? stampFrom(first, desk) : strokeFrom(first, tool, desk);
}

function fillAt(first: Point, { draft, kit: { paint } }: Desk): Gesture {
  return {
    move() {},
    end: () => draft.take([{ type: 'fill', ...paint, loops: areaAt(draft, first, paint.material === SCENERY) }]),
  };
}

function strokeFrom(first: Sample, tool: 'pen' | 'eraser', { draft, kit, camera }: Desk): Gesture {
  const { material } = kit;
  const isBarbed = tool === 'pen' && material === 'hazard';
  const nib = new Nib(first, { width: kit.widths[tool], zoom: camera.zoom, isBarbed });
  const { points } = nib;
  const stroke: Stroke = tool === 'pen' ? { type: 'draw', ...kit.paint, points } : { type: 'erase', points };
  if (tool === 'pen' ? material === SCENERY : kit.erasesScenery) {
    return {
      line: { points, color: tool === 'pen' ? kit.shownColor : RUBBING },
      move: (sample) => nib.move(sample),
      end() {
        nib.lift();
        draft.take([tool === 'pen' ? stroke : { type: 'rub', points }]);
      },
    };
  }
  let painted = 0;
  const catchUp = (): void => {
    if (painted < points.length) draft.paint({ ...stroke, points: points.slice(Math.max(0, painted - 1)) });
    painted = points.length;
  };
  catchUp();
  return {
    move(sample) {
      nib.move(sample);
      catchUp();
    },
    end() {
      nib.lift();
      catchUp();
      draft.finish(stroke);
    },
    cancel: () => draft.abandon(stroke),
  };
}

/** A box goes where it is let go, and a line is dragged out. */
function stampFrom(first: Point, { draft, kit: { stamp }, camera }: Desk): Gesture {
  let outline = stampAt(first, stamp);
  return {
    get outline() {
      return outline;
    },
    move(to) {
      if (!stamp.isLine) outline = stampAt(to, stamp);
      else if (isDrag(first, to, camera)) outline = [whole(first), whole(to)];
    },
    end() {
      const { markers, width, height } = draft.level;
      if (!outline.some(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height))
        throw new Error('That is off the page. Put it on the paper.');
      draft.take(
        stamp.name.startsWith('start')
          ? newStart(markers, stamp, outline)
          : [{ type: 'add', name: stamp.name, points: outline }],
      );
    },
  };
}

export function stampAt(place: Point, { size, isLine }: Stamp): Point[] {
  const { x, y } = whole(place);
  return isLine
    ? [
        { x, y },
        { x: x + size.x, y: y + size.y },
      ]
    : boxOf({ x, y, width: size.x, height: size.y });
}

/** It takes the place of the old ones, and keeps their words, such as `stomp=velocity`, but for the choice of hero. */
function newStart(markers: readonly Marker[], stamp: Stamp, points: Point[]): Step {
  const { picture, properties } = startOf(markers);
  const { runner: _, ...words } = picture ? ({} as Marker['properties']) : properties;
  return [{ type: 'add', name: nameFrom(stamp.name, words), points }, ...removing(markers, isStart)];
}

/** Takes hold of a marker, or else of the paper. */
function grabAt(first: Point, desk: Desk): Gesture {
  const { draft, camera } = desk;
  const picked = markerAt(draft.level.markers, first, REACH / camera.zoom) ?? desk.strayAt(first);
  desk.selection = picked && selectMarker(draft, picked);
  return desk.selection ? carry(first, desk.selection, desk) : dragPaper(first, camera);
}

/** On the selection or its handle, it moves or resizes that. Elsewhere it selects, by a tap or by a loop. */
function lassoFrom(first: Point, desk: Desk): Gesture {
  const { draft, camera, selection } = desk;
  const px = 1 / camera.zoom;
  const tap = (): void => {
    const stray = desk.strayAt(first);
    desk.selection = stray ? selectMarker(draft, stray) : selectAt(draft, first, REACH * px);
  };
  if (selection) {
    const handle = handleOf(selection, camera);
    if (Math.hypot(first.x - handle.x, first.y - handle.y) <= HANDLE.reach * px) return resize(first, selection, desk);
    if (overlapOf(selection.box, widened(boundsOf([first]), REACH * px))) return carry(first, selection, desk, tap);
  }
  desk.selection = null;
  const outline = [first];
  return {
    outline,
    move: (to) => void outline.push(to),
    end() {
      if (outline.some((point) => isDrag(first, point, camera))) desk.selection = selectWithin(draft, outline);
      else tap();
    },
  };
}

export const handleOf = ({ box }: Selection, { zoom }: StudioCamera): Point => ({
  x: box.right + HANDLE.offset / zoom,
  y: box.top - HANDLE.offset / zoom,
});

/** `placingAt` says where the selection goes for each place of the pointer. */
function drag(
  first: Point,
  selection: Selection,
  desk: Desk,
  placingAt: (to: Point) => Placing,
  tap?: () => void,
): Gesture {
  let placing: Placing | null = null;
  return {
    get placing() {
      return placing;
    },
    move(to) {
      if (placing || isDrag(first, to, desk.camera)) placing = placingAt(to);
    },
    end() {
      if (placing) desk.selection = place(desk.draft, selection, placing);
      else tap?.();
    },
  };
}

function carry(first: Point, selection: Selection, desk: Desk, tap?: () => void): Gesture {
  const { left, top, right, bottom } = selection.box;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const { width, height } = desk.draft.level;
  // Off the page it could not be picked again.
  const placingAt = (to: Point): Placing => ({
    by: whole({ x: clamp(to.x - first.x, -x, width - x), y: clamp(to.y - first.y, -y, height - y) }),
  });
  return drag(first, selection, desk, placingAt, tap);
}

/** About its lower left corner, so that what stands on the ground stays on it. */
function resize(first: Point, selection: Selection, desk: Desk): Gesture {
  const { left, top, right, bottom } = selection.box;
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const side = Math.max(width, height);
  return drag(first, selection, desk, (to) => {
    const growth = ((to.x - first.x) * width - (to.y - first.y) * height) / (width * width + height * height);
    const scale = clamp(1 + growth, Math.min(1, SIDES.least / side), Math.max(1, SIDES.most / side));
    return { scale, by: { x: left * (1 - scale), y: bottom * (1 - scale) } };
  });
}

export function dragPaper(first: Point, camera: StudioCamera): Gesture {
  return { move: ({ x, y }) => camera.pan({ x: first.x - x, y: first.y - y }), end() {} };
}

/** Ropes and lifts are lines, and the rest are boxes. */
export const outlineOf = (marker: Marker): Point[] =>
  ['rope', 'lift'].includes(marker.kind) && !marker.picture && marker.points.length > 1 ? marker.points : boxOf(marker);

function boxOf({ x, y, width, height }: Point & { width: number; height: number }): Point[] {
  const corners = cornersOf({ left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 });
  return [...corners, { ...corners[0] }];
}

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

const isDrag = (from: Point, to: Point, camera: StudioCamera): boolean =>
  Math.hypot(to.x - from.x, to.y - from.y) * camera.zoom > TAP;
