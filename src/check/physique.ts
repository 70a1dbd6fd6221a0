import { ROUNDING } from '../dynamics/shape-of.ts';
import type { Game, Hero } from '../game/index.ts';

/** What a level has to suit, read from the game's own player. Lengths are in px. */
export interface Physique {
  hero: Hero;
  /** Only its vertices collide, and they pass through thin walls at speed. */
  isClassic: boolean;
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
    const { width, height, stepHeight } = player;
    return {
      hero: 'runner',
      isClassic: false,
      width,
      height,
      radius: Math.sqrt(width * width + height * height) / 2,
      jumpHeight,
      stepHeight,
      halfWidthAt: (down) => (down < height / 2 - ROUNDING ? width / 2 : down < height / 2 ? width / 2 - ROUNDING : -1),
    };
  }
  const radius = player.size / Math.sqrt(3);
  const inner = radius / 2;
  return {
    hero: 'triangle',
    isClassic: player.collision === 'classic',
    width: player.size,
    height: player.size,
    radius,
    jumpHeight,
    // It levers itself over this much without slowing.
    stepHeight: inner / 2,
    halfWidthAt: (down) => (down < inner ? Math.sqrt(inner * inner - down * down) : -1),
  };
}
