// Digs through anything but rock. What it cuts loose falls.

import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Piece } from '../../terrain/piece.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { Thing } from '../../types/thing.ts';
import type { World } from '../../world/world.ts';
import { CRATE } from '../hero.ts';
import { type Holder, reachOf, solesOf, type ToolState } from './tool.ts';

/** Of a tunnel, in px: room for either hero to turn and hop. */
const WIDTH = 56;
/** It digs again once it has moved this many px. */
const SLACK = 4;
/** A hero digs this many px beyond itself, which sets its pace through the ground. */
const BITE = 8;
/** A loose piece of less than this many px² crumbles, or the tunnel would fill with rubble. */
const CRUMB = 900;
/** Ground that is wider or higher than this, in px, stays up: a tunnel must not bring the hill down on its digger. */
const LARGEST_PIECE = 160;

export const isPiece = (thing: Thing): boolean => 'picture' in thing && Boolean(thing.picture);

/** Follows the pointer. Without one, a hero that holds `down` digs the way that it is steered, or else straight down. */
export function useSpade(state: ToolState, world: World, hero: Holder, pointer: Point | null): void {
  const to = pointer ?? (hero.input.down ? faceOf(world, hero) : null);
  const { nib } = state;
  if (!to) {
    state.nib = null;
    return;
  }
  // A fallen piece cannot be carved, and could plug the only way on. So it breaks up when it is pointed at or dug into.
  const reach = pointer ? { ...pointer, radius: SLACK } : { x: hero.x, y: hero.y, radius: reachOf(hero) + SLACK };
  for (const thing of world.overlap({ type: 'circle', ...reach })) if (isPiece(thing)) world.remove(thing);
  const from = nib?.byPointer && pointer ? nib : to;
  if (nib && length(to.x - nib.x, to.y - nib.y) < (pointer ? SLACK : SLACK / 4)) return;
  state.nib = { x: to.x, y: to.y, byPointer: pointer !== null };
  const onLoose = (piece: Piece): void => {
    const body = world.addPiece(piece, { category: CRATE });
    if (body && piece.area < CRUMB) world.remove(body);
  };
  (world.terrain as Terrain).carve(
    { type: 'stroke', points: [from, to], width: WIDTH },
    { onLoose, largestPiece: LARGEST_PIECE },
  );
}

/** Sideways, the tunnel's floor is level with the hero's. */
function faceOf(world: World, hero: Holder): Point {
  const way = Math.sign(hero.input.move);
  if (way === 0) return { x: hero.x, y: hero.y + reachOf(hero) + BITE - WIDTH / 2 };
  return { x: hero.x + way * reachOf(hero), y: solesOf(world, hero) - WIDTH / 2 };
}
