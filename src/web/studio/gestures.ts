// What each tool does between going down on the paper and leaving it.
import type { Point } from '../../index.ts';
import type { Marker } from '../../level/index.ts';
import { wordFor } from '../../level/names.ts';
import type { StudioCamera } from './camera.ts';
import type { Draft, Stroke } from './draft.ts';
import type { Kit, Stamp, Tool } from './kit.ts';
import { startOf } from './marker-notes.ts';
import { Nib, type Sample } from './nib.ts';
import type { Step } from './work.ts';

export interface Gesture {
  move(sample: Sample): void;
  /** Makes its change, or throws and makes none. */
  end(): void;
  cancel?(): void;
  /** The outline of the marker that it would leave. */
  readonly outline?: Point[];
}

export interface Desk {
  draft: Draft;
  kit: Kit;
  camera: StudioCamera;
}

/** In screen px: a shorter drag is a tap, and a marker can be picked from this far outside it. */
const TAP = 6;
const REACH = 12;

export function beginGesture(tool: Tool, desk: Desk, first: Sample): Gesture {
  if (tool === 'pen' || tool === 'eraser') return strokeFrom(first, tool, desk);
  return tool === 'marker' ? stampFrom(first, desk) : grabAt(first, desk);
}

function strokeFrom(first: Sample, tool: 'pen' | 'eraser', { draft, kit, camera }: Desk): Gesture {
  const { material } = kit;
  const isBarbed = tool === 'pen' && material === 'hazard';
  const nib = new Nib(first, { width: kit.widths[tool], zoom: camera.zoom, isBarbed });
  const { points } = nib;
  const stroke: Stroke = tool === 'pen' ? { type: 'draw', material, points } : { type: 'erase', points };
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
    cancel: () => draft.rewind(),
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
      draft.mark(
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
  const words = Object.entries(startOf(markers).properties)
    .filter(([key]) => key !== 'runner')
    .map(([key, value]) => wordFor(key, value));
  const removals = markers.flatMap(({ kind }, marker): Step => (kind === 'start' ? [{ type: 'remove', marker }] : []));
  return [{ type: 'add', name: [stamp.name, ...words].join(' '), points }, ...removals.reverse()];
}

/** Takes hold of a marker, or else of the paper. */
function grabAt(first: Point, { draft, kit, camera }: Desk): Gesture {
  const picked = markerAt(draft.level.markers, first, REACH / camera.zoom);
  kit.picked = picked;
  if (!picked) return dragPaper(first, camera);
  let by: Point | null = null;
  return {
    get outline() {
      return outlineOf(picked).map(({ x, y }) => ({ x: x + (by?.x ?? 0), y: y + (by?.y ?? 0) }));
    },
    move(to) {
      const { width, height } = draft.level;
      // Off the page it could not be picked again.
      const x = Math.max(-picked.x, Math.min(to.x - first.x, width - picked.x));
      const y = Math.max(-picked.y, Math.min(to.y - first.y, height - picked.y));
      if (by || isDrag(first, to, camera)) by = whole({ x, y });
    },
    end() {
      const marker = draft.level.markers.indexOf(picked);
      if (by) draft.mark([{ type: 'move', marker, by }]);
      kit.picked = draft.level.markers[marker];
    },
  };
}

export function dragPaper(first: Point, camera: StudioCamera): Gesture {
  return { move: ({ x, y }) => camera.pan({ x: first.x - x, y: first.y - y }), end() {} };
}

/** Ropes and lifts are lines, and the rest are boxes. */
export const outlineOf = (marker: Marker): Point[] =>
  ['rope', 'lift'].includes(marker.kind) && marker.points.length > 1 ? marker.points : boxOf(marker);

/** The smallest within reach, so that a large one does not hide those inside it. */
export function markerAt(markers: readonly Marker[], { x, y }: Point, reach: number): Marker | null {
  const near = markers.filter(
    (marker) =>
      Math.abs(marker.x - x) <= marker.width / 2 + reach && Math.abs(marker.y - y) <= marker.height / 2 + reach,
  );
  const costOf = (marker: Marker): number => marker.width + marker.height + Math.hypot(marker.x - x, marker.y - y);
  return near.sort((a, b) => costOf(a) - costOf(b))[0] ?? null;
}

function boxOf({ x, y, width, height }: Point & { width: number; height: number }): Point[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
  ];
}

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

const isDrag = (from: Point, to: Point, camera: StudioCamera): boolean =>
  Math.hypot(to.x - from.x, to.y - from.y) * camera.zoom > TAP;
