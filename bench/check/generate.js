// Levels as SVG text, from a seed. A level is a closed building of one to three storeys, crossed in turn to the right and
// to the left, so with two or three the way leads away from the goal for a whole storey. Nothing here simulates or searches.
import { ASCENTS, STRETCHES } from './stretches.js';

/** In px. */
const HEADROOM = 260;
const SLAB = 70;
const WALL = 24;
const SHAFT = 210;
const PIT = 44;

function randomOf(seed) {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 0) % 2147483646 || 1;
  const between = (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + ((most - least) * state) / 2147483647;
  };
  const pick = (items) => items[Math.floor(between(0, items.length))];
  return { between, pick, chance: (share) => between(0, 1) < share };
}

class Storey {
  headroom = HEADROOM;
  shapes = [];
  /** Where the floor is lowered, and by how much. */
  dips = [];

  constructor(floor, width, isMirrored) {
    this.place = ([u, h]) => `${(isMirrored ? width - u : u).toFixed(1)},${(floor - h).toFixed(1)}`;
  }

  polygon(name, points, style = '') {
    this.shapes.push(`<polygon data-name="${name}" points="${points.map(this.place).join(' ')}" ${style}/>`);
  }

  /** From its top corner. */
  box(name, u, h, width, height) {
    this.polygon(name, [
      [u, h],
      [u + width, h],
      [u + width, h - height],
      [u, h - height],
    ]);
  }

  line(name, from, to, width = 1) {
    this.shapes.push(
      `<polyline data-name="${name}" points="${[from, to].map(this.place).join(' ')}" stroke="#000" stroke-width="${width}"/>`,
    );
  }

  spikes(u, h, length, height) {
    const count = Math.round(length / 16);
    const teeth = Array.from({ length: 2 * count + 1 }, (_, i) => [
      u + (length * i) / (2 * count),
      h + (i % 2) * height,
    ]);
    const base = h - 3 * Math.sign(height);
    this.polygon('hazard', [...teeth, [u + length, base], [u, base]], 'fill="#e63946"');
  }

  pit(u, length) {
    this.dips.push([u, 0], [u, -PIT], [u + length, -PIT], [u + length, 0]);
    this.spikes(u, -PIT, length, 16);
  }

  floor(from, to) {
    this.polygon('ground', [[from, 0], ...this.dips, [to, 0], [to, -SLAB], [from, -SLAB]]);
  }
}

/** Each shuts the goal off. It is at `goal`, on clear floor in the last storey, and the start is at `start` in the first. */
const SEALS = {
  dome({ last, goal }, { between }) {
    const points = Array.from({ length: 24 }, (_, i) => [
      goal + 62 * Math.cos((i * Math.PI) / 12),
      20 + 62 * Math.sin((i * Math.PI) / 12),
    ]);
    last.polygon('ground', points, `fill="none" stroke="#000" stroke-width="${between(1, 8)}"`);
  },
  hairline({ last, goal }, { between }) {
    last.line('ground', [goal - 80, -10], [goal - 80 + between(-30, 30), HEADROOM + 10]);
  },
  slit({ last, goal }, { between, hero }) {
    last.box(
      'ground',
      goal - 90,
      HEADROOM + 10,
      between(4, 30),
      HEADROOM + 10 - between(0.4, 1) * (hero === 'runner' ? 30 : 26),
    );
  },
  /** The goal is pressed against the far side of a thin wall. */
  window({ last, goal }, { between }) {
    last.line('ground', [goal - 16 - between(1, 6), -10], [goal - 16 - between(1, 6), HEADROOM + 10], 2);
  },
  burial({ last, goal }, { between }) {
    const cover = between(3, 20);
    last.box('ground', goal - 16 - cover, 48 + cover, 32 + 2 * cover, 52 + cover);
  },
  closet({ first, start }, { between }) {
    first.line('ground', [start + 50, -10], [start + between(30, 60), HEADROOM + 10], between(1, 6));
  },
};

/** `{ svg, hero, storeys, parts }`. Even seeds are for the runner. A sealed level is the same with one thing added. */
export function generate(seed, { sealed = false } = {}) {
  const hero = seed % 2 === 0 ? 'runner' : 'triangle';
  const random = { ...randomOf(seed), hero };
  const count = random.pick([1, 2, 2, 3]);
  const goesUp = random.chance(0.6);
  const width = Math.round(random.between(1600, 2600));
  const height = count * (HEADROOM + SLAB) + WALL;
  const parts = [];
  const storeys = Array.from({ length: count }, (_, i) => {
    const floor = WALL + HEADROOM + (goesUp ? count - 1 - i : i) * (HEADROOM + SLAB);
    const storey = new Storey(floor, width, i % 2 === 1);
    const end = width - WALL - SHAFT - 60;
    for (let u = WALL + SHAFT + 70, misses = 0; misses < 6; ) {
      const name = random.pick(Object.keys(STRETCHES));
      const [shapes, dips] = [storey.shapes.length, storey.dips.length];
      const length = STRETCHES[name](storey, u, random);
      if (u + length <= end) {
        parts.push(name);
        u += length + random.between(90, 150);
      } else {
        [storey.shapes.length, storey.dips.length] = [shapes, dips];
        misses++;
      }
    }
    const isLast = i === count - 1;
    storey.floor(goesUp && i > 0 ? WALL + SHAFT : 0, goesUp || isLast ? width : width - WALL - SHAFT);
    if (goesUp && !isLast) {
      const name = random.pick(Object.keys(ASCENTS));
      ASCENTS[name](storey, width - WALL - SHAFT, { width: SHAFT, rise: HEADROOM + SLAB });
      parts.push(name);
    }
    return storey;
  });
  const ends = { first: storeys[0], last: storeys.at(-1), start: 90, goal: width - 110 };
  ends.first.box(hero === 'runner' ? 'start runner' : 'start', ends.start - 8, 30, 16, 16);
  ends.last.box('goal', ends.goal - 16, 48, 32, 48);
  if (sealed) {
    const name = random.pick(Object.keys(SEALS));
    SEALS[name](ends, random);
    parts.push(name);
  }
  const shell = `<path d="M0 0H${width}V${height}H${width - WALL}V${WALL}H${WALL}V${height}H0z"/>`;
  const shapes = storeys.flatMap((storey) => storey.shapes).join('\n');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="#3d405b">\n${shell}\n${shapes}\n</svg>`;
  return { svg, hero, storeys: count, parts };
}
