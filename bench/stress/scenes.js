// Scenes for Garabato alone, which show how its costs grow.
import { seeded } from '../../test/support/random.js';
import { grid, HILLS, onHills, PILE, SCENES, scatter } from '../scenes.js';

/** So deep that 100,000 discs fit in the widest level. */
const ROWS = 40;
/** In px: keeps a disc clear of the walls and of the steepest slope. */
const CLEARANCE = 16;

/** The walls move apart with the count, so the pile is always as deep. It starts on the ground, so it is soon pressed. */
function pileOf(count) {
  const { radius, spacing } = PILE;
  const columns = count / ROWS;
  const margin = HILLS.wall + CLEARANCE;
  const disc = (_, i) => {
    const x = margin + (i % columns) * spacing;
    return { radius, x, y: HILLS.surface(x) - CLEARANCE - Math.floor(i / columns) * spacing };
  };
  const things = () => Array.from({ length: count }, disc);
  return onHills({ things, collide: true, width: 2 * margin + (columns - 1) * spacing, steps: 70, timedFrom: 40 });
}

export const GROWING = {
  debris: (count) => onHills({ things: () => scatter(count, 200, { radius: 2 }) }),
  pile: pileOf,
};

/** 2,000 discs. */
export const SMALL_PILE = onHills({ things: () => grid(80), collide: true, steps: 200 });

const withMore = (scene, more) => ({ ...scene, things: () => [...scene.things(), ...more] });

/** Five times as wide and twice as tall, with the things where they were. */
const enlarged = (scene) => ({ ...scene, across: 5, height: 2 * HILLS.height });

/** In px: fifty times a disc of the pile, on which it lands. */
const HUGE_RADIUS = 200;
/** In px. */
const FAR = 1e6;

function strays() {
  const random = seeded(1);
  const stray = () => ({ radius: PILE.radius, x: (2 * random() - 1) * FAR, y: -random() * FAR, gravityScale: 0 });
  return Array.from({ length: 20 }, stray);
}

/** A scene, and the same with one change that should cost a step little or nothing. */
export const PAIRS = {
  'level-debris': [SCENES.debris, enlarged(SCENES.debris)],
  'level-pile': [SMALL_PILE, enlarged(SMALL_PILE)],
  huge: [SMALL_PILE, withMore(SMALL_PILE, [{ radius: HUGE_RADIUS, x: HILLS.width / 2, y: HUGE_RADIUS, mass: 100 }])],
  apart: [SMALL_PILE, withMore(SMALL_PILE, strays())],
};
