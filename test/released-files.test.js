// What users stored with a release opens whole.
import { describe, expect, test } from 'vitest';
import * as seen from '../scripts/release/describe.js';
import { classicRun, emptyYard, STARTS } from '../scripts/release/scenes.js';
import { createGame, Playback, readReplay } from '../src/game/index.ts';
import * as library from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { RELEASES } from './support/releases.js';

/** Bits may change between releases. After half a second a thing is within this many px of where it went then. */
const DRIFT = 1.5;

/** An option with no property, what is true of all that are listed, and what only one thing has. */
const CONSTANT = {
  '0.1.0': 'alive collide columns hub limbs motorSpeed motorTorque picture rollSpeed size',
  '0.2.0': 'alive collide columns hub limbs rollSpeed size',
};

describe.each(RELEASES)('from $version', ({ version, bytes, json, report }) => {
  describe.each(['sleeping', 'awake'])('the %s snapshot', (name) => {
    const { future, ...expected } = json(name);
    const restored = () => {
      const world = emptyYard(library);
      world.restore(bytes(`${name}.snapshot`));
      return world;
    };

    // A thing may since have gained a property that another kind had, as a platform has an angle.
    test('restores every public property', () => {
      expect(seen.describeWorld(restored(), report)).toMatchObject(expected);
    });

    test('restores them again from a new snapshot of it', () => {
      const copy = emptyYard(library);
      copy.restore(restored().snapshot());
      expect(seen.describeWorld(copy, report)).toMatchObject(expected);
    });

    test('goes on as it did', () => {
      const { events, places, nextId } = seen.describeFuture(restored());
      const strays = places.filter(
        ([x, y], i) => !(Math.hypot(x - future.places[i][0], y - future.places[i][1]) < DRIFT),
      );
      expect([events, strays, nextId]).toEqual([future.events, [], future.nextId]);
    });
  });

  test('the snapshots have every kind of thing, and no property that is always the same', () => {
    const all = ['sleeping', 'awake'].flatMap((name) => [...json(name).things, ...json(name).links]);
    const valuesOf = (name) => new Set(all.filter((each) => name in each).map((each) => JSON.stringify(each[name])));
    expect([...valuesOf('kind')].sort().join(' ').replaceAll('"', '')).toBe(
      'blob character cloth link particle platform polygon ragdoll rope sensor triangle wheel',
    );
    expect(seen.propertiesIn(report).filter((name) => valuesOf(name).size < 2)).toEqual(CONSTANT[version].split(' '));
  });

  describe.each(Object.keys(STARTS))('the %s game', (name) => {
    const expected = json(name);
    const load = () => loadLevel(bytes(`${name}.level`));

    test('has a baked level that opens whole', async () => {
      const level = await load();
      const found = { ...seen.describe(level, Object.keys(expected.level)), ...seen.describeTerrain(level.terrain) };
      expect(found).toEqual(expected.level);
    });

    test('has a snapshot that restores every public property, and a checkpoint to restart from', async () => {
      const game = createGame(await load());
      game.restore(bytes(`${name}.game`));
      expect(seen.describe(game, Object.keys(expected.game))).toEqual(expected.game);
      expect(seen.describeWorld(game.world, report)).toMatchObject(expected.world);
      game.restart();
      expect([game.coins, game.player.x]).toEqual([1, expect.closeTo(105, 0)]);
    });

    test('has a replay that plays to its end', async () => {
      const playback = new Playback(await load(), bytes(`${name}.replay`));
      playback.seek(expected.replay.steps);
      expect(readReplay(bytes(`${name}.replay`))).toEqual(expected.replay);
      expect([playback.ended, playback.game.coins, playback.game.atCheckpoint]).toEqual([true, 1, true]);
    });
  });

  test('classic collision gives the very same numbers', () => {
    expect(JSON.stringify(classicRun(library))).toBe(JSON.stringify(json('surface').classic));
  });
});
