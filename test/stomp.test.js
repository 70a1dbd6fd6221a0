import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { encounters } from '../bench/stomp/encounters.js';
import { byFrames, byReferee } from '../bench/stomp/judges.js';
import { judgeStomp, World } from '../src/index.ts';
import { SITUATIONS } from '../src/web/lab/situations.ts';
import { ROOT } from './support/command.js';
import { run } from './support/invariants.js';
import { floor, slope, smooth } from './support/terrains.js';

const RULES = ['position', 'velocity', 'velocity-position', 'fair', 'boxes'];
/** For each of the lab's situations, in the order of RULES. */
const VERDICTS = [
  'stomp stomp stomp stomp stomp',
  'stomp hurt hurt hurt hurt',
  'stomp hurt hurt hurt stomp',
  'stomp stomp stomp stomp stomp',
  'hurt stomp hurt hurt hurt',
  'hurt hurt hurt hurt hurt',
  'stomp stomp stomp hurt hurt',
  'hurt stomp hurt stomp hurt',
];

describe('judgeStomp', () => {
  const cases = SITUATIONS.map(({ title, player, enemy }, i) => [title, player, enemy, VERDICTS[i]]);

  test.each(cases)('%s', (_, player, enemy, verdicts) => {
    const judged = (change, dt) =>
      RULES.map((rule) => judgeStomp(change(player), change(enemy), { rule, dt })).join(' ');
    const mirrored = (mover) => ({ ...mover, x: 500 - mover.x, vx: -mover.vx, y: mover.y - 900 });
    const remembered = ({ vx, vy, ...mover }) => ({
      ...mover,
      previous: { x: mover.x - vx / 50, y: mover.y - vy / 50 },
    });
    expect([judged((mover) => mover), judged(mirrored), judged(remembered, 1 / 50)]).toEqual([
      verdicts,
      verdicts,
      verdicts,
    ]);
    expect(judgeStomp(player, enemy)).toBe(verdicts.split(' ')[3]);
  });

  test('a player who walks or rises into the side of a rising flier is hurt, and one who falls there is not', () => {
    const flier = { x: 0, y: 0, width: 20, height: 30, vx: 0, vy: -200 };
    const player = { x: -16, y: -20, width: 16, height: 32, vx: 240 };
    const verdicts = [{ vy: 0, grounded: true }, { vy: -50 }, { vy: 50 }].map((motion) =>
      judgeStomp({ ...player, ...motion }, flier),
    );
    expect(verdicts).toEqual(['hurt', 'hurt', 'stomp']);
  });

  test('names a bad field or rule', () => {
    const [{ player, enemy }] = SITUATIONS;
    expect(() => judgeStomp(player, { ...enemy, vy: Number.NaN })).toThrow(/enemy.vy must be a finite number/);
    expect(() => judgeStomp({ ...player, height: -1 }, enemy)).toThrow(/player.height must be a finite number from 0/);
    expect(() => judgeStomp(player, enemy, { rule: 'mario' })).toThrow(/rule must be one of 'position'/);
  });

  test('alone adds under 1 kB to a game', async () => {
    const entry = {
      name: 'entry',
      resolveId: (id) => (id.endsWith('entry') ? '\0entry' : null),
      load: (id) =>
        id === '\0entry'
          ? `import { judgeStomp } from ${JSON.stringify(`${ROOT}dist/index.js`)}; window.judge = judgeStomp;`
          : null,
    };
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [entry],
      build: { write: false, rolldownOptions: { input: 'entry' } },
    });
    expect(output[0].code).toContain('velocity-position');
    expect(gzipSync(output[0].code).length).toBeLessThan(1000);
  });
});

test.each([
  ['judgeStomp', byFrames],
  ['the referee', byReferee],
])('with %s, fair misjudges under 0.1% of clear encounters, and velocity over 10%', (_, judge) => {
  const misjudged = (rule, count) => {
    const clear = [...encounters(count)].filter(({ truth }) => truth !== 'unclear');
    return clear.filter((each) => ![null, each.truth].includes(judge(each, rule))).length / clear.length;
  };
  // It takes many encounters to measure so rare a mistake.
  expect(misjudged('fair', 20_000)).toBeLessThan(0.001);
  expect(misjudged('velocity', 1000)).toBeGreaterThan(0.1);
});

describe('the referee', () => {
  function arena(options = {}) {
    const world = new World({ terrain: floor(), ...options });
    const log = [];
    for (const type of ['stomp', 'hurt']) world.on(type, () => log.push(type));
    const enemy = (x, more) => world.addCharacter({ x, y: 292, width: 16, height: 16, role: 'enemy', ...more });
    const player = (x, y, more) => world.addCharacter({ x, y, role: 'player', ...more });
    return { world, log, enemy, player };
  }

  test.each([0, 1, 2])('gives two stomps for two enemies at once, with the player added in place %d', (place) => {
    const { world, log, enemy, player } = arena();
    const adds = [() => enemy(92), () => enemy(108)];
    adds.splice(place, 0, () => player(100, 200));
    for (const add of adds) add();
    run(world, 0.6);
    expect(log).toEqual(['stomp', 'stomp']);
  });

  test.each([600, 1500, 6000, 60000])(
    'gives one stomp for a fall at %d px/s, floor and all, and bounces from the enemy’s top',
    (vy) => {
      for (let y = 100; y < 200; y += 7) {
        const { world, log, enemy, player } = arena();
        enemy(100);
        const hero = player(104, y, { vy });
        world.on('land', ({ thing }) => thing === hero && log.push('land'));
        while (log.length === 0 && world.time < 1) world.step();
        expect([hero.y, hero.vy < -200, hero.grounded]).toEqual([expect.closeTo(268, 0), true, false]);
        run(world, 0.4);
        expect(log).toEqual(['stomp']);
      }
    },
  );

  test('judges a pair once while they overlap, and again after they part', () => {
    const { world, log, enemy, player } = arena();
    enemy(100);
    const hero = player(100, 200, { stompBounce: 0 });
    run(world, 2);
    expect([log, hero.y]).toEqual([['stomp'], expect.closeTo(284, 1)]);
    for (const move of [1, -1]) {
      hero.input.move = move;
      run(world, move > 0 ? 0.3 : 1);
    }
    expect(log).toEqual(['stomp', 'hurt']);
  });

  test('gives one hurt for an enemy that is not stompable, and none to a player with no role', () => {
    const { world, log, enemy, player } = arena();
    enemy(100, { stompable: false });
    player(100, 200).group = -1;
    const invincible = Object.assign(player(100, 100), { role: undefined, group: -1 });
    run(world, 2);
    expect(log).toEqual(['hurt']);
    invincible.role = 'player';
    run(world, 1);
    expect(log).toEqual(['hurt', 'hurt']);
  });

  test.each([640, 6000])('at %d px/s, does not hurt it on a lower, spiky enemy that the bounce keeps it from', (vy) => {
    for (let y = 100; y < 200; y += 5) {
      const { world, log, enemy, player } = arena();
      enemy(92);
      enemy(108, { y: 294, height: 12, stompable: false });
      player(100, y, { vy });
      run(world, 0.5);
      expect(log).toEqual(['stomp']);
    }
  });

  test('lets a handler remove both', () => {
    const { world, log, enemy, player } = arena();
    const things = [enemy(92), enemy(108), player(100, 200)];
    world.on('stomp', (pair) => Object.values(pair).map((thing) => world.remove(thing)));
    run(world, 2);
    expect([log, things.map(({ alive }) => alive)]).toEqual([['stomp'], [false, true, false]]);
  });

  test.each(['swept', 'classic'])(
    'gives one stomp for a %s triangle that falls on an enemy, at any angle',
    (collision) => {
      for (let i = 0; i < 24; i++) {
        const { world, log, enemy } = arena();
        enemy(100);
        const triangle = world.addTriangle({ x: 88 + i, y: 150, angle: 0.9 * i, role: 'player', collision });
        run(world, 0.65);
        expect([log, triangle.vy < 0], `drop ${i}`).toEqual([['stomp'], true]);
      }
    },
  );

  test('hurts a triangle that rolls into an enemy, and lets a disc be either', () => {
    for (let x = 100; x < 132; x += 2) {
      const { world, log, enemy } = arena();
      enemy(300);
      world.addTriangle({ x, y: 290, role: 'player' }).input.move = 1;
      run(world, 1.5);
      expect(log).toEqual(['hurt']);
    }
    const { world, log } = arena();
    world.addParticle({ x: 100, y: 290, radius: 10, role: 'enemy' });
    world.addParticle({ x: 105, y: 200, radius: 8, role: 'player' });
    run(world, 0.5);
    expect(log).toEqual(['stomp']);
  });

  test('bounces higher with jump held, and by the enemy’s stompBounce if it has one', () => {
    const rise = (jump, more) => {
      const { world, log, enemy, player } = arena();
      enemy(100, more);
      const hero = player(100, 200);
      hero.input.jump = jump;
      while (log.length === 0) world.step();
      let top = 268;
      run(world, 0.55, () => {
        top = Math.min(top, hero.y);
      });
      return 268 - top;
    };
    expect([rise(false), rise(true), rise(false, { stompBounce: 500 })]).toEqual(
      [40, 90, 125].map((px) => expect.closeTo(px, 0)),
    );
  });

  test.each([
    ['fair', 'hurt'],
    ['velocity', 'stomp'],
    ['velocity-position', 'stomp'],
  ])('under %s, walking downhill into an enemy is a %s', (stompRule, verdict) => {
    const { world, log, enemy, player } = arena({ terrain: smooth(500, 400, slope(30, 100, 100)), stompRule });
    enemy(250, { y: 170 });
    player(100, 70).input.move = 1;
    while (log.length === 0 && world.time < 2) world.step();
    expect(log).toEqual([verdict]);
  });
});
