// Draws solid lines until its ink is gone.
import { boundsOf, type Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { World } from '../../world/world.ts';
import { type Holder, solesOf, type ToolState } from './tool.ts';

/** In px. */
const WIDTH = 6;
/** The nib follows the pointer once that is this far off, in px: less would draw the tremor of a finger. */
const SLACK = 6;
/** A line is drawn and paid for in pieces of at most this many px, so that it ends where the ink does. */
const PIECE = 24;
/** The hero's line runs this far ahead of its centre, in px, and in the air it starts this far behind. */
const AHEAD = 30;
const BEHIND = 14;
/** A hero that stands this far above or below its line, in px, has left it and begins another. */
const ASTRAY = 3;

/** Follows the pointer. Without one, a hero that holds `down` rules a level line under itself. */
export function usePen(state: ToolState, world: World, hero: Holder, pointer: Point | null): void {
  if (pointer) followPointer(state, world.terrain as Terrain, pointer);
  else if (hero.input.down) followHero(state, world, hero);
  else state.nib = null;
}

function followPointer(state: ToolState, terrain: Terrain, pointer: Point): void {
  const from = state.nib?.byPointer ? state.nib : pointer;
  if (from !== pointer && length(pointer.x - from.x, pointer.y - from.y) < SLACK) return;
  drawLine(state, terrain, from, pointer);
  state.nib = { ...pointer, byPointer: true };
}

function followHero(state: ToolState, world: World, hero: Holder): void {
  const { nib } = state;
  const way = Math.sign(hero.input.move) || Math.sign(hero.vx) || 1;
  const level = solesOf(world, hero) + WIDTH / 2;
  const goesOn = nib && !nib.byPointer && hero.y < nib.y && !(hero.grounded && Math.abs(level - nib.y) > ASTRAY);
  const from = goesOn ? nib : { x: hero.x - (hero.grounded ? 0 : way * BEHIND), y: level };
  const to = { x: hero.x + way * AHEAD, y: from.y };
  if (goesOn && Math.abs(to.x - from.x) < SLACK) return;
  drawLine(state, world.terrain as Terrain, from, to);
  state.nib = { ...to, byPointer: false };
}

/** It costs the ground that it adds, so the part of a line that runs over ground, or off the page, is free. */
function drawLine(state: ToolState, terrain: Terrain, from: Point, to: Point): void {
  const total = length(to.x - from.x, to.y - from.y);
  const along = (distance: number): Point => {
    const share = total === 0 ? 0 : distance / total;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  };
  for (let done = 0, isFirst = true; state.ink > 0 && (isFirst || done < total); isFirst = false) {
    const next = Math.min(total, done + Math.min(PIECE, Math.max(state.ink, 1)));
    const points = [along(done), along(next)];
    const before = countGround(terrain, points);
    terrain.paint({ type: 'stroke', points, width: WIDTH });
    state.ink = Math.max(0, state.ink - (countGround(terrain, points) - before) / WIDTH);
    done = next;
  }
}

function countGround({ collider }: Terrain, points: Point[]): number {
  const { left, top, right, bottom } = boundsOf(points);
  let count = 0;
  for (let y = Math.floor(top) - WIDTH; y < bottom + WIDTH; y++) {
    for (let x = Math.floor(left) - WIDTH; x < right + WIDTH; x++) if (collider.hitTest(x, y)) count++;
  }
  return count;
}
