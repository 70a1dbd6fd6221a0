// node measure-drawn.js <pace> <width>: prints how many ms it takes to add a scribble and to take the step in which it
// first touches another thing, which is when it is cut into convex pieces.
import { World } from '../dist/index.js';
import { timeOf } from './stress/in-turn.js';
import { quantile } from './time-scene.js';

const [pace, width] = process.argv.slice(2).map(Number);

/** A line that loops over itself again and again. Each `variant` is another. */
function scribble(variant) {
  let [x, y, heading] = [0, 0, variant];
  return Array.from({ length: 500 }, (_, i) => {
    heading += pace * (0.015 + 0.03 * Math.sin(i / 7 + variant) + 0.02 * Math.sin(i / 23 + 2 * variant));
    x += pace * Math.cos(heading);
    y += pace * Math.sin(heading);
    return { x, y };
  });
}

const counts = [];
const times = Array.from({ length: 41 }, (_, variant) => {
  const points = scribble(variant);
  const world = new World();
  world.addParticle(points[0]);
  return timeOf(() => {
    counts.push(world.addBody({ shapes: [{ type: 'stroke', points, width }] }).particles.length);
    world.step();
  });
});
console.log(JSON.stringify({ first: times[0], median: quantile(times, 0.5), vertices: quantile(counts, 0.5) }));
