// What the studio draws over the level: where the markers are, and the tool.
import { COLORS } from '../../canvas/index.ts';
import type { Point } from '../../index.ts';
import { placeBox } from '../../level/edit/marks.ts';
import type { Marker } from '../../level/index.ts';
import type { Easel } from './easel.ts';
import { type Gesture, handleOf, outlineOf, stampAt } from './gestures.ts';
import { roleOf } from './roles.ts';
import { cornersOf } from './selection.ts';

/** In screen px: the dashes of an outline, the ring round a marker that is a dot, and the arms of the cursor's cross. */
const DASHES = [5, 4];
const DOT = 9;
const ARM = 5;
/** In screen px. */
const NAME_SIZE = 12;
/** More names than this would hide the level. */
const MOST_NAMES = 200;

export function drawOverlay(context: CanvasRenderingContext2D, easel: Easel): void {
  const { draft, kit, camera, cursor, gesture, selection } = easel;
  const px = 1 / camera.zoom;
  const showsAll = ['marker', 'hand', 'lasso'].includes(kit.tool);
  /** On a pale edge, so that it shows on any drawing. */
  const stroke = (path: Path2D, color: string, width: number, dashes: number[] = []): void => {
    context.setLineDash([]);
    Object.assign(context, { strokeStyle: `${COLORS.paper}bb`, lineWidth: (width + 2) * px }).stroke(path);
    context.setLineDash(dashes.map((length) => length * px));
    Object.assign(context, { strokeStyle: color, lineWidth: width * px }).stroke(path);
  };
  const pathOf = (outlines: Point[][]): Path2D => {
    const path = new Path2D();
    for (const [first, ...rest] of outlines) {
      const isDot = rest.every(({ x, y }) => x === first.x && y === first.y);
      path.moveTo(first.x + (isDot ? DOT * px : 0), first.y);
      if (isDot) path.arc(first.x, first.y, DOT * px, 0, 2 * Math.PI);
      else for (const { x, y } of rest) path.lineTo(x, y);
    }
    return path;
  };

  context.save();
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  const shown = draft.level.markers.filter(({ kind }) => showsAll || kind === 'start');
  stroke(pathOf(shown.map(outlineOf)), `${COLORS.ink}99`, 1, DASHES);
  if (showsAll && shown.length <= MOST_NAMES) writeNames(context, shown, px);
  const stamp = kit.tool === 'marker' && cursor && stampAt(cursor, kit.stamp);
  const inHand = gesture?.outline ?? stamp;
  if (inHand) stroke(pathOf([inHand]), COLORS.hero, 2.5, kit.tool === 'lasso' ? DASHES : []);
  if (selection && (kit.tool === 'lasso' || kit.tool === 'hand')) {
    const box = gesture?.placing ? placeBox(selection.box, gesture.placing) : selection.box;
    const corners = cornersOf(box);
    stroke(pathOf([[...corners, corners[0]]]), COLORS.hero, 2.5);
    if (kit.tool === 'lasso') stroke(pathOf([[handleOf({ ...selection, box }, camera)]]), COLORS.hero, 4);
  }
  if (gesture?.line) drawLine(context, gesture.line);
  if (cursor) {
    const { x, y } = cursor;
    const path = new Path2D(`M${x - ARM * px} ${y}h${2 * ARM * px}M${x} ${y - ARM * px}v${2 * ARM * px}`);
    if ((kit.tool === 'pen' || kit.tool === 'eraser') && kit.width / 2 > ARM * px) {
      path.moveTo(x + kit.width / 2, y);
      path.arc(x, y, kit.width / 2, 0, 2 * Math.PI);
    }
    stroke(path, COLORS.ink, 1);
  }
  context.restore();
}

function drawLine(context: CanvasRenderingContext2D, { points, color }: NonNullable<Gesture['line']>): void {
  context.setLineDash([]);
  context.beginPath();
  for (const { x, y } of [points[0], ...points]) context.lineTo(x, y);
  Object.assign(context, { strokeStyle: color, lineWidth: points[points.length - 1].width }).stroke();
}

/** An enemy or a crate does not stay where its marker is. A coin speaks for itself. */
function writeNames(context: CanvasRenderingContext2D, markers: Marker[], px: number): void {
  context.setLineDash([]);
  Object.assign(context, { font: `italic ${NAME_SIZE * px}px Georgia, serif`, textAlign: 'center', lineWidth: 3 * px });
  Object.assign(context, { strokeStyle: COLORS.paper, fillStyle: COLORS.ink });
  for (const { kind, name: written, picture, x, y, height } of markers) {
    if (kind === 'coin') continue;
    const name = (picture && roleOf(kind)?.label) || written;
    const baseline = y - Math.max(height / 2, DOT * px) - (NAME_SIZE / 2) * px;
    context.strokeText(name || kind, x, baseline);
    context.fillText(name || kind, x, baseline);
  }
}
