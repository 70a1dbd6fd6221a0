// Games that are made from names alone, as an SVG or as a layered file. Each layer is boxes of one colour.
import { loadLevel } from '../../src/level/index.ts';
import { WRITERS } from './layered-files.js';

export const INKS = {
  grass: [0, 128, 0],
  cat: [250, 120, 200],
  nose: [0, 0, 0],
  frog: [150, 220, 0],
  key: [255, 215, 0],
  door: [160, 20, 20],
  water: [30, 110, 250],
  sails: [120, 60, 200],
  house: [0, 200, 200],
};

export const layer = (name, color, ...boxes) => ({ name, color, boxes });
export const alive = (...children) => ({ name: 'alive', children });
export const floor = (width) => layer('ground', INKS.grass, [0, 300, width, 100]);

/** It stands on the floor, with its nose on the right. */
export const cat = (x, more = '') => ({
  name: `start ${more}`.trim(),
  children: [layer('Layer 1', INKS.cat, [x, 270, 32, 30]), layer('Layer 2', INKS.nose, [x + 22, 276, 10, 10])],
});
export const house = (x) => layer('goal', INKS.house, [x, 200, 60, 100]);

/** From the left: a cat, a frog, a key, a pond, a windmill overhead, a door in a wall, and a house. */
export const MILL = [
  layer('ground', INKS.grass, [0, 300, 560, 100], [560, 370, 160, 30], [720, 300, 680, 100], [1080, 0, 30, 200]),
  alive(
    layer('water', INKS.water, [560, 304, 160, 66]),
    layer('windmill', INKS.sails, [840, 100, 140, 20], [900, 40, 20, 140]),
    layer('pin motor=1', INKS.nose, [906, 106, 8, 8]),
    layer('enemy', INKS.frog, [300, 276, 30, 24]),
    layer('key red', INKS.key, [470, 180, 16, 116]),
    layer('door red', INKS.door, [1080, 200, 30, 100]),
    house(1250),
    cat(60, 'health=3'),
  ),
];

export function svgOf(layers, width = 800) {
  const markup = ({ name, children, color, boxes }) => {
    const id = `id="${name.replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;
    if (children) return `<g ${id}>${children.map(markup).join('')}</g>`;
    const outline = boxes.map(([x, y, across, down]) => `M${x} ${y}h${across}v${down}h${-across}z`).join('');
    return `<path ${id} fill="rgb(${color})" d="${outline}"/>`;
  };
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="400">${layers.map(markup).join('')}</svg>`;
}

export const oraOf = (layers, width = 800) => WRITERS.openRaster(layers, { width, height: 400 });

/**
 * In the page: holds the right arrow, and taps Space at an enemy, at a wall and in water. It presses after each step, so it plays
 * the same on a slow machine.
 */
export function runRight() {
  const press = (code, isDown) => dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
  const { game } = garabato;
  let held = 0;
  press('ArrowRight', true);
  game.world.on('afterStep', () => {
    const { x, wall, state, grounded } = game.player;
    const isAtEnemy = game.actorsOf('enemy').some(({ thing }) => thing.x > x && thing.x < x + 100);
    if (held === 0 && (state === 'swim' || (grounded && (wall > 0 || isAtEnemy)))) held = 25;
    if (held === 25 || held === 3) press('Space', held === 25);
    held = Math.max(0, held - 1);
  });
}

/** A level of these things, on a floor at y = 300 unless `ground` is given. */
export const drawn = (things, ground = [floor(800)], width = 800) =>
  loadLevel(svgOf([...ground, alive(...things)], width));
export const thing = (name, ...boxes) => layer(name, INKS.door, ...boxes);
export const ground = (...boxes) => layer('ground', INKS.grass, ...boxes);

/** Steps for so many seconds with some keys held, or until `isDone`. Returns whether it was done. */
export function hold(game, input, seconds, isDone = () => false) {
  for (let step = 0; step < 60 * seconds && !isDone(); step++) {
    game.player.input = { move: 0, jump: false, down: false, grip: false, ...input };
    game.world.step();
  }
  return isDone();
}
