// The classic samples. `npm run bench -- samples` prints each one's error beside Box2D's.
import { describe, expect, it } from 'vitest';
import { buildSample } from '../src/samples/build.ts';
import { measureError } from '../src/samples/errors.ts';
import { SAMPLES } from '../src/samples/list.ts';

/** Half as much again as a peer's error. Unless it says otherwise, that is box2d3-wasm 5.2.0 with its defaults. */
const near = (error) => 1.5 * error;

const BOUNDS = {
  pyramid: near(4.66),
  'tall-stack': near(3.51),
  'heavy-on-light': near(2.23),
  dominoes: 0,
  'card-house': near(3.63),
  arch: near(6.51),
  'plank-bridge': near(2.95),
  // Box2D's rope more than doubles in length. This is the manual's 2%, of 408 px.
  'rope-bridge': 8,
  // Box2D is 301 px/s off, and Planck is exact. This is 2% of the first ball's speed.
  cradle: 12,
  // Box2D is 375 px/s off, and Planck is exact. This is 2% of the cue ball's speed.
  'pool-break': 30,
  car: near(1.16),
  'ragdoll-heap': near(8.15),
  bullets: 0,
};

describe.each(Object.entries(SAMPLES))('%s', (name, sample) => {
  it(`keeps within its bound: ${sample.error.name}`, () => {
    expect(measureError(sample, buildSample(sample))).toBeLessThanOrEqual(BOUNDS[name]);
  });

  it('is over that bound in an engine with no contacts and no joints', () => {
    let time = 0;
    const fly = ({ x, y, vx = 0, vy = 0 }) => {
      const fall = sample.gravity * time;
      return { x: x + vx * time, y: y + (vy + fall / 2) * time, vx, vy: vy + fall, angle: 0 };
    };
    const state = () => ({ bodies: sample.bodies.map(fly), rope: sample.rope?.points ?? [] });
    expect(measureError(sample, { step: () => (time += 1 / 60), state })).toBeGreaterThan(BOUNDS[name]);
  });
});
