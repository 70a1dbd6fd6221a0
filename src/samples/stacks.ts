// Samples that should stand still. The subjects are those of Box2D's "Stacking" and "Robustness" samples.
import type { Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import { rotationOf } from '../geometry/trig.ts';
import { furthestMove } from './errors.ts';
import { ON_EARTH, type Sample, type SampleBody } from './sample.ts';
import { box, flatFloor, polygon, rectangle, times } from './shapes.ts';

/** In px. */
const WIDTH = 800;
const FLOOR = 560;
const MIDDLE = WIDTH / 2;

function standing(title: string, about: string, seconds: number, bodies: SampleBody[]): Sample {
  return { title, about, ...flatFloor(WIDTH, FLOOR), ...ON_EARTH, seconds, bodies, error: furthestMove(bodies) };
}

export function pyramid(): Sample {
  const [rows, side] = [25, 20];
  const rowOf = (row: number): SampleBody[] =>
    times(rows - row, (i) => box(MIDDLE + (i - (rows - row - 1) / 2) * side, FLOOR - (row + 0.5) * side, side, side));
  return standing('Pyramid', 'A pyramid of 25 rows of boxes.', 4, times(rows, rowOf).flat());
}

/** Box2D's stack topples at twelve boxes under this gravity, and would then be no measure. */
export function tallStack(): Sample {
  const [side, stagger] = [32, 0.32];
  const boxes = times(10, (i) => box(MIDDLE + (i % 2 ? stagger : -stagger), FLOOR - (i + 0.5) * side, side, side));
  return standing('Tall stack', 'Ten boxes, one on another and not quite in line.', 10, boxes);
}

export function heavyOnLight(): Sample {
  const [small, large] = [32, 320];
  const feet = [-1, 1].map((side) => box(MIDDLE + side * 0.4 * large, FLOOR - small / 2, small, small));
  const load = box(MIDDLE, FLOOR - small - large / 2, large, large, { mass: 100 });
  return standing('Heavy on light', 'Two boxes bear one of a hundred times their mass.', 5, [...feet, load]);
}

export function cardHouse(): Sample {
  const [storeys, length, thickness] = [5, 96, 2];
  const lean = (25 * Math.PI) / 180;
  const { cos, sin } = rotationOf(lean);
  // The box round a leaning card. Two of them meet at their top corners.
  const [wide, tall] = [length * sin + thickness * cos, length * cos + thickness * sin];
  const pitch = 2 * wide + 4;
  const cards: SampleBody[] = [];
  const addCard = (x: number, y: number, angle: number): void => {
    cards.push(polygon(rectangle(x, y, thickness, length, angle)));
  };
  for (let storey = 0; storey < storeys; storey++) {
    const pairs = storeys - storey;
    const base = FLOOR - storey * (tall + thickness);
    for (let pair = 0; pair < pairs; pair++) {
      const x = MIDDLE + (pair - (pairs - 1) / 2) * pitch;
      for (const side of [-1, 1]) addCard(x + (side * wide) / 2, base - tall / 2, -side * lean);
      // A flat card reaches from the top of one pair to the top of the next, and just clears its neighbours.
      if (pair > 0) cards.push(box(x - pitch / 2, base - tall - thickness / 2, pitch - 0.2, thickness));
    }
  }
  return { ...standing('Card house', 'Five storeys of thin cards, held up by friction.', 5, cards), friction: 0.7 };
}

export function arch(): Sample {
  const [stones, inner, outer, slab] = [17, 200, 264, 32];
  const at = (joint: number, radius: number): Point => {
    const { cos, sin } = rotationOf((Math.PI * joint) / stones);
    return { x: MIDDLE - radius * cos, y: FLOOR - radius * sin };
  };
  const outlines = times(stones, (i) => [at(i, inner), at(i, outer), at(i + 1, outer), at(i + 1, inner)]);
  const crown = at((stones - 1) / 2, outer).y;
  outlines.push(...times(2, (i) => rectangle(MIDDLE, crown - (i + 0.5) * slab, 2 * slab, slab)));
  const bodies = outlines.map((outline) => polygon(outline, { mass: signedArea(outline) / (32 * 32) }));
  return standing('Arch', 'A round arch of 17 stones with no mortar, and a load on its keystone.', 5, bodies);
}
