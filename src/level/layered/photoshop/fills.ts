// What fills a Photoshop shape or its stroke: a colour, a gradient or a pattern.
import type { Color as PsdColor, VectorContent } from 'ag-psd';
import { clamp } from '../../../geometry/scalar.ts';
import type { Color } from '../../../terrain/pixels.ts';
import { fromCmyk, fromHsb, fromLab } from '../color-models.ts';
import type { Box } from '../layer.ts';

/** The RGBA at a point of the page. */
export type Fill = (x: number, y: number) => Uint8ClampedArray;
type Gradient = Extract<VectorContent, { type: 'solid' }>;

const GREY = Uint8ClampedArray.of(128, 128, 128, 255);
/** A gradient is worked out at this many places. */
const STEPS = 1024;

export function colorOf(color: PsdColor): Color {
  if ('r' in color) return [color.r, color.g, color.b];
  if ('fr' in color) return [255 * color.fr, 255 * color.fg, 255 * color.fb];
  if ('h' in color) return fromHsb(color.h, color.s, color.b);
  if ('l' in color) return fromLab(100 * color.l, 127.5 * color.a, 127.5 * color.b);
  if ('c' in color) return fromCmyk(color.c / 255, color.m / 255, color.y / 255, color.k / 255);
  return fromCmyk(0, 0, 0, color.k / 255);
}

/** Patterns and noise are not, and are plain grey. */
export const isDrawn = ({ type }: VectorContent): boolean => type === 'color' || type === 'solid';

/** A gradient spans the `shape`, or the `page` if it is not aligned with its layer. */
export function fillOf(content: VectorContent, shape: Box, page: Box): Fill {
  if (content.type === 'solid') return gradientOf(content, content.align === false ? page : shape);
  const color = content.type === 'color' ? Uint8ClampedArray.of(...colorOf(content.color), 255) : GREY;
  return () => color;
}

function gradientOf(gradient: Gradient, box: Box): Fill {
  const { style = 'linear', angle = 90, scale = 1, offset = { x: 0, y: 0 }, reverse } = gradient;
  const colors = gradient.colorStops.map((stop) => ({ ...stop, values: colorOf(stop.color) }));
  const alphas = gradient.opacityStops.map((stop) => ({ ...stop, values: [255 * stop.opacity] }));
  const ramp = Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = reverse ? 1 - step / STEPS : step / STEPS;
    return Uint8ClampedArray.of(...(mix(colors, share) ?? [0, 0, 0]), ...(mix(alphas, share) ?? [255]));
  });
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  // It runs from edge to edge, through the middle.
  const reach = (scale * Math.min(box.width / Math.abs(cos), box.height / Math.abs(sin))) / 2;
  const [middleX, middleY] = [box.x + box.width * (0.5 + offset.x), box.y + box.height * (0.5 + offset.y)];
  const shareAt = {
    linear: (along: number) => (along + 1) / 2,
    reflected: (along: number) => Math.abs(along),
    radial: (along: number, across: number) => Math.sqrt(along * along + across * across),
    diamond: (along: number, across: number) => Math.abs(along) + Math.abs(across),
    angle: (along: number, across: number) => (1 + Math.atan2(across, along) / (2 * Math.PI)) % 1,
  }[style];
  return (x, y) => {
    const [right, down] = [(x + 0.5 - middleX) / reach, (y + 0.5 - middleY) / reach];
    return ramp[Math.round(STEPS * clamp(shareAt(right * cos - down * sin, right * sin + down * cos) || 0, 0, 1))];
  };
}

/** A stop's `midpoint` says where, on the way to it, the mix is half and half. */
function mix(stops: { location: number; midpoint: number; values: number[] }[], share: number): number[] | undefined {
  const next = stops.findIndex(({ location }) => location > share);
  if (next <= 0) return stops.at(next)?.values;
  const [from, to] = [stops[next - 1], stops[next]];
  const way = (share - from.location) / (to.location - from.location);
  const middle = clamp(to.midpoint, 0.01, 0.99);
  const weight = way < middle ? way / middle / 2 : 1 - (1 - way) / (1 - middle) / 2;
  return from.values.map((value, i) => value + (to.values[i] - value) * weight);
}
