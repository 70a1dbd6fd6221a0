import { ROUNDING } from '../dynamics/shape-of.ts';
import type { Game, Hero } from '../game/index.ts';

/** What a level has to suit, read from the game's own player. Lengths are in px. */
export interface Physique {
  hero: Hero;
  /** Only its vertices collide, and they pass through thin walls at speed. */
  isClassic: boolean;
  /** Whether its up is always the level's. */
  isUpright: boolean;
  /** The room that it needs to move freely. A triangle needs a side each way, to turn in. */
  width: number;
  height: number;
  /** Of a circle round it. */
  radius: number;
  jumpHeight: number;
  /** The tallest bump that does not stop it. */
  stepHeight: number;
  /** Half the width of what it covers about its centre, at any angle, `down` px below that. Negative beyond it. */
  halfWidthAt(down: number): number;
}

export function physiqueOf({ player }: Game): Physique {
  const { jumpHeight } = player;
  if (player.kind === 'character') {
    const { width, height, stepHeight, up } = player;
    const isUpright = typeof up === 'object' && up.y === -1;
    const upright = (down: number): number =>
      down < height / 2 - ROUNDING ? width / 2 : down < height / 2 ? width / 2 - ROUNDING : -1;
    return {
      hero: 'runner',
      isClassic: false,
      isUpright,
      width,
      height,
      radius: Math.sqrt(width * width + height * height) / 2,
      jumpHeight,
      stepHeight,
      halfWidthAt: isUpright ? upright : discOf(Math.min(width, height) / 2),
    };
  }
  const radius = player.size / Math.sqrt(3);
  const inner = radius / 2;
  return {
    hero: 'triangle',
    isClassic: player.collision === 'classic',
    isUpright: true,
    width: player.size,
    height: player.size,
    radius,
    jumpHeight,
    // It levers itself over this much without slowing.
    stepHeight: inner / 2,
    halfWidthAt: discOf(inner),
  };
}

function discOf(radius: number): Physique['halfWidthAt'] {
  return (down) => (down < radius ? Math.sqrt(radius * radius - down * down) : -1);
}
