// Scenes for Garabato alone, which show how its costs grow.
import { seeded } from '../../test/support/random.js';
import { grid, HILLS, onHills, PILE, SCENES, scatter } from '../scenes.js';

/** A thousand discs, so deep that a hundred bins fit in the widest level. */
const BIN = { columns: 25, rows: 40 };
/** In px: keeps a disc clear of the walls and of the steepest slope. */
const CLEARANCE = 16;

/**
 * Bins side by side, all alike, so that a disc has the same work to do at any count: one wide pile would slide down
 * hills that a narrow one does not have. The discs start on the ground, so they are soon pressed together.
 */
function pileOf(count) {
  const { radius, spacing } = PILE;
  const { columns, rows } = BIN;
  const margin = HILLS.wall + CLEARANCE;
  const width = 2 * margin + (columns - 1) * spacing;
  const across = count / (columns * rows);
  const bin = Array.from({ length: columns * rows }, (_, i) => {
    const x = margin + (i % columns) * spacing;
    return { radius, x, y: HILLS.surface(x) - CLEARANCE - Math.floor(i / columns) * spacing };
  });
  const things = () =>
    Array.from({ length: across }, (_, i) => bin.map((disc) => ({ ...disc, x: disc.x + i * width }))).flat();
  const scene = onHills({ things, collide: true, width, across, steps: 70, timedFrom: 40 });
  return { ...scene, faults: (places) => scene.faults(places.map(({ x, y }) => ({ x: x % width, y }))) };
}

export const GROWING = {
  debris: (count) => onHills({ things: () => scatter(count, 200, { radius: 2 }) }),
  pile: pileOf,
};

/** 2,000 discs. */
export const SMALL_PILE = onHills({ things: () => grid(80), collide: true, steps: 200 });

export const withMore = (scene, more) => ({ ...scene, things: () => [...scene.things(), ...more] });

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
