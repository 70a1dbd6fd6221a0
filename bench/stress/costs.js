// What one change costs. Each `measure` returns two times in ms, without it and with it, and `limit` bounds their ratio.
// They run in Node and in a browser.
import { Terrain, World } from '../../dist/index.js';
import { build, emptyWorld } from '../engines/garabato.js';
import { HILLS, SCENES } from '../scenes.js';
import { quantile } from '../time-scene.js';
import { CROWDS } from './crowds.js';
import { stepInTurn, timeInTurn, timeOf } from './in-turn.js';
import { SMALL_PILE, withMore } from './scenes.js';

/** What an option that should be almost free may cost. */
const NEARLY_FREE = 1.25;
const CRATE = { width: 32, height: 32, mass: 16, x: HILLS.width / 2, y: 380, angle: 0 };
/** Far more than any rope of the scene bears, so none snaps. */
const STRENGTH = 1e9;
/** The counts of particles at one point. */
export const BURST = [200, 2000];

const median = (times) => quantile(times, 0.5);
const timesOf = (count, job) => Array.from({ length: count }, () => timeOf(job));

const withOptions = (scene, options) => stepInTurn([scene, { ...scene, options }]);
const crowd = (name, counts) => timeInTurn(counts.map(CROWDS[name]), { steps: 120, timedFrom: 60 });

/** The median step of a pile that has settled, and the worst in the second after a blast in its middle. */
function blast() {
  const world = emptyWorld(SMALL_PILE);
  const { step, places } = build(SMALL_PILE, world);
  const calm = median(timesOf(300, step).slice(240));
  const { x, y } = places().sort((a, b) => a.x - b.x)[places().length >> 1];
  world.blast({ x, y, radius: 200, impulse: 3000 });
  return [calm, Math.max(...timesOf(60, step))];
}

export function atOnePoint(count) {
  const world = new World();
  for (let i = 0; i < count; i++) world.addParticle({ x: 0, y: 0 });
  return world;
}

/** The first step at each count, on warm code. */
function burst() {
  const firstStep = (count) => {
    const world = atOnePoint(count);
    return timeOf(() => world.step());
  };
  for (let i = 0; i < 20; i++) firstStep(BURST[0]);
  const rounds = Array.from({ length: 3 }, () => BURST.map(firstStep));
  return BURST.map((_, i) => median(rounds.map((round) => round[i])));
}

/** Discs 250 px wide hang by thin necks from a roof. Each is cut loose in turn with some carves of 20 px in the roof. */
function piece() {
  const [count, pitch, radius, roof, carves] = [30, 320, 125, 400, 20];
  const terrain = new Terrain({ width: count * pitch, height: 720 });
  terrain.paint({ type: 'box', x: terrain.width / 2, y: roof / 2, width: terrain.width, height: roof });
  const middles = Array.from({ length: count }, (_, i) => (i + 0.5) * pitch + 0.3);
  for (const x of middles) {
    terrain.paint({ type: 'box', x, y: roof + 15, width: 8, height: 40 });
    terrain.paint({ type: 'circle', x, y: roof + 24 + radius, radius });
  }
  const world = new World({ terrain });
  const carve = (x, y, options) => timeOf(() => terrain.carve({ type: 'circle', x, y, radius: 10 }, options));
  const hole = (x, n) => carve(x + 63 * ((n % 4) - 1.5), 32.6 + 63 * Math.floor(n / 4));
  const rounds = middles.map((x) => ({
    small: Array.from({ length: carves }, (_, n) => hole(x, n)),
    cut: carve(x, roof + 14, { onLoose: (loose) => world.addPiece(loose) }),
  }));
  if (world.things.length !== count) throw new Error(`${world.things.length} of ${count} pieces came loose.`);
  const warm = rounds.slice(count / 2);
  return [median(warm.flatMap(({ small }) => small)), median(warm.map(({ cut }) => cut))];
}

/** 500 crates and discs that are side by side and awake on a floor, with each list of zones in turn. */
function inZones(...lists) {
  const steps = lists.map((zones) => {
    const terrain = new Terrain({ width: 20_000, height: 200 });
    terrain.paint({ type: 'box', x: 10_000, y: 190, width: 20_000, height: 20 });
    const world = new World({ terrain, sleep: false });
    for (let i = 0; i < 500; i++) {
      const [x, y, density] = [50 + 39 * i, 100, 0.3 + (i % 5) / 10];
      if (i % 2) world.addWheel({ x, y, radius: 10, density });
      else world.addPolygon({ shape: { type: 'box', x, y, width: 24, height: 16 }, density });
    }
    for (const shape of zones) world.addZone({ shape: { type: 'box', ...shape }, fluid: {} });
    return () => world.step();
  });
  return timeInTurn(steps, { steps: 300, timedFrom: 120 });
}

const POND = { x: 10_000, y: 150, width: 20_000, height: 100 };
const CLOUDS = Array.from({ length: 200 }, (_, i) => ({ x: 100 * i, y: -200, width: 60, height: 60 }));

export const COSTS = {
  bounce: {
    label: 'the pile, with a bounce of 0.01',
    limit: NEARLY_FREE,
    measure: () => withOptions(SCENES.pile, { bounce: 0.01 }),
  },
  crate: {
    label: 'the pile, with one crate in it',
    limit: NEARLY_FREE,
    measure: () => stepInTurn([SCENES.pile, withMore(SCENES.pile, [CRATE])]),
  },
  strength: {
    label: 'the ropes, with a finite strength',
    limit: NEARLY_FREE,
    measure: () => withOptions(SCENES.ropes, { strength: STRENGTH }),
  },
  sensors: { label: '1,000 sleeping things, with 1,000 sensors', limit: 2, measure: () => crowd('sensors', [0, 1000]) },
  platforms: {
    label: '1,000 sleeping things, with 1,000 still platforms',
    limit: 2,
    measure: () => crowd('platforms', [0, 1000]),
  },
  game: {
    label: "a game's enemies and coins, 300 to 3,000 of each",
    limit: 12,
    measure: () => crowd('game', [300, 3000]),
  },
  rays: {
    label: '10,000 short rays that miss, among 10,000 things',
    limit: 2,
    measure: () => crowd('rays', [0, 10_000]),
  },
  floating: { label: '500 bodies afloat, to the same on dry ground', limit: 2, measure: () => inZones([], [POND]) },
  zones: {
    label: 'the same on dry ground, with 200 empty zones',
    limit: NEARLY_FREE,
    measure: () => inZones([], CLOUDS),
  },
  blast: { label: 'the worst step after a blast in 2,000 discs', limit: 10, measure: blast },
  burst: { label: 'particles at one point, 200 to 2,000', limit: 12, measure: burst },
  piece: { label: 'cutting loose a piece, to a carve of 20 px', limit: 40, measure: piece },
};
