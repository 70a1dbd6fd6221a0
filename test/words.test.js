// What each word of the `alive` layer does in a game.
import { describe, expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { cat, drawn, floor, ground, hold, house, thing } from './support/alive-games.js';

const play = async (...given) => createGame(await drawn(...given));
const thingOf = (game, word) => game.actorsOf(word)[0].thing;
const RIGHT = { move: 1 };

/** The least y that the player's feet come to. */
function highest(game, input, seconds) {
  let least = Infinity;
  hold(game, input, seconds, () => {
    least = Math.min(least, game.player.y + game.player.height / 2);
  });
  return least;
}

/** Drops the player onto a thing. */
function landOn(game, { x, y }) {
  game.player.teleport(x, y - 45);
  Object.assign(game.player, { vx: 0, vy: 300 });
  hold(game, {}, 0.15);
}

describe('start', () => {
  test('is a runner of the drawn size, with the speed and the jump that it names', async () => {
    const game = await play([cat(60, 'speed=100 jump=50')]);
    const { player } = game;
    hold(game, RIGHT, 1);
    expect([player.kind, player.width, player.height, player.vx]).toEqual(['character', 32, 30, 100]);
    expect(300 - highest(game, { jump: true }, 1)).toBeCloseTo(50, -0.5);
  });

  test.each([
    ['airjumps=2', { airJumps: 2 }],
    ['walljump', { wallJump: true }],
    ['dash=90', { dash: { distance: 90 } }],
    ['up=gravity', { up: 'gravity' }],
    ['up=ground', { up: 'ground' }],
    ['triangle', { kind: 'triangle' }],
  ])('with %s has that move', async (name, expected) => {
    expect((await play([cat(60, name)])).player).toMatchObject(expected);
  });

  test('with health lives through all hits but the last, and a heart gives one more', async () => {
    const game = await play([
      cat(60, 'health=2'),
      thing('heart', [120, 280, 16, 16]),
      thing('enemy', [300, 276, 30, 24]),
    ]);
    const healths = new Set();
    const chase = () => ({ move: Math.sign(thingOf(game, 'enemy').x - game.player.x) });
    while (game.status === 'playing' && game.world.time < 30) {
      hold(game, game.player.grounded ? chase() : {}, 1 / 60);
      healths.add(game.seats[0].health);
    }
    expect([[...healths], game.status]).toEqual([[2, 3, 1, 0], 'lost']);
  });
});

describe('enemy', () => {
  const frog = (more) => thing(`enemy ${more}`, [300, 276, 30, 24]);

  test('with chase follows the player to either side', async () => {
    for (const x of [100, 500]) {
      const game = await play([cat(x), frog('chase')]);
      expect(hold(game, {}, 5, () => game.status === 'lost')).toBe(true);
    }
  });

  test('with jumper hops as high as it is told', async () => {
    const game = await play([cat(700), frog('jumper speed=0 jump=40')]);
    let least = Infinity;
    hold(game, {}, 3, () => {
      least = Math.min(least, thingOf(game, 'enemy').y);
    });
    expect(288 - least).toBeCloseTo(40, -0.5);
  });

  test('with health=2 takes two stomps', async () => {
    const game = await play([cat(60), frog('health=2 speed=0')]);
    const enemy = thingOf(game, 'enemy');
    const lives = [1, 2].map(() => {
      landOn(game, enemy);
      game.player.teleport(60, 280);
      hold(game, {}, 1);
      return enemy.alive;
    });
    expect([lives, game.status]).toEqual([[true, false], 'playing']);
  });

  test('with shell leaves one, which a touch kicks into the next enemy', async () => {
    const game = await play([cat(60), frog('shell speed=0'), thing('enemy speed=0', [500, 276, 30, 24])]);
    const [shell, victim] = game.actorsOf('enemy').map(({ thing }) => thing);
    landOn(game, shell);
    game.player.teleport(230, 284);
    hold(game, {}, 1);
    expect([shell.alive, shell.vx]).toEqual([true, 0]);
    hold(game, RIGHT, 1, () => shell.vx > 0);
    hold(game, {}, 1);
    expect([victim.alive, game.status]).toEqual([false, 'playing']);
  });
});

describe('bodies and pins', () => {
  test('a body has its drawn shape and its properties: a cup holds what falls in', async () => {
    const cup = thing(
      'body mass=7 bounce=0.1 friction=0.9',
      [300, 220, 10, 80],
      [310, 290, 80, 10],
      [390, 220, 10, 80],
    );
    const game = await play([cat(60), cup, thing('crate', [340, 100, 20, 20])]);
    hold(game, {}, 2);
    expect(thingOf(game, 'body')).toMatchObject({ mass: 7, bounce: 0.1, friction: 0.9 });
    expect(thingOf(game, 'crate').y).toBeCloseTo(280, -0.5);
  });

  test.each([2, -1])('a pin with motor=%d turns any shape at that speed, in place', async (speed) => {
    const game = await play([
      cat(60),
      thing('windmill', [300, 95, 120, 10]),
      thing(`pin motor=${speed}`, [356, 96, 8, 8]),
    ]);
    hold(game, {}, 1);
    const sails = thingOf(game, 'body');
    expect([sails.x, sails.y, sails.spin]).toEqual([360, 100, speed].map((value) => expect.closeTo(value, 1)));
  });

  test('a see-saw tips toward the hero', async () => {
    for (const side of [-1, 1]) {
      const game = await play([
        cat(344 + 70 * side),
        thing('body', [260, 255, 200, 10]),
        thing('pin', [356, 256, 8, 8]),
      ]);
      game.player.teleport(360 + 70 * side, 230);
      hold(game, {}, 1.5);
      expect(side * thingOf(game, 'body').angle).toBeGreaterThan(0.2);
    }
  });

  test('pins join wheels to a cart, and their motors drive it', async () => {
    const wheel = (x) =>
      `<circle id="body" cx="${x}" cy="284" r="15"/><circle id="pin motor=4" cx="${x}" cy="284" r="3"/>`;
    const game = createGame(
      await loadLevel(`<svg width="800" height="400"><rect y="300" width="800" height="100"/><g id="alive">
      <rect id="start" x="20" y="270" width="20" height="30"/><rect id="body" x="190" y="265" width="120" height="24"/>
      ${wheel(210)}${wheel(290)}</g></svg>`),
    );
    hold(game, {}, 3);
    // 4 radians a second, on a radius of 15 px.
    expect(game.actorsOf('body').map(({ thing }) => thing.vx)).toEqual(
      [60, 60, 60].map((vx) => expect.closeTo(vx, -1)),
    );
  });
});

describe('solids', () => {
  test('a platform stays, and one with spin turns', async () => {
    const game = await play([
      cat(60),
      thing('platform', [40, 200, 80, 10]),
      thing('platform spin=0.5', [400, 100, 80, 10]),
    ]);
    game.player.teleport(80, 170);
    hold(game, {}, 2);
    expect([game.player.y, game.actorsOf('platform')[1].thing.angle]).toEqual([
      expect.closeTo(185, 0),
      expect.closeTo(1),
    ]);
  });

  test('one with crumble gives way after a touch, and comes back', async () => {
    const game = await play([cat(60), thing('platform crumble', [200, 150, 80, 10])]);
    const standsAfter = (seconds) => {
      game.player.teleport(240, 130);
      hold(game, {}, seconds);
      return game.player.y < 140;
    };
    expect([standsAfter(0.5), standsAfter(1), hold(game, {}, 3), standsAfter(0.5)]).toEqual([true, false, false, true]);
  });

  test('a lift carries the hero as far as it says', async () => {
    const game = await play([cat(60), thing('lift y=-100', [200, 250, 80, 10])]);
    game.player.teleport(240, 230);
    expect(highest(game, {}, 3)).toBeCloseTo(150, -0.5);
  });

  test.each([
    ['', 200],
    ['height=120', 120],
  ])('a spring %s throws the hero %d px', async (more, height) => {
    const game = await play([cat(60), thing(`spring ${more}`, [200, 288, 40, 12])]);
    game.player.teleport(220, 240);
    expect(Math.abs(288 - highest(game, {}, 2) - height)).toBeLessThan(8);
  });
});

describe('zones', () => {
  const pond = [ground([0, 300, 200, 100], [200, 390, 300, 10], [500, 300, 300, 100])];

  test('a body floats in water and drifts with it, and the hero swims across', async () => {
    const game = await play(
      [cat(60), thing('water x=30', [200, 304, 300, 86]), thing('body density=0.5', [330, 200, 60, 20]), house(700)],
      pond,
    );
    hold(game, {}, 3);
    const raft = thingOf(game, 'body');
    expect([raft.y, raft.vx]).toEqual([expect.closeTo(304, -0.7), expect.closeTo(30, -1)]);
    expect(hold(game, RIGHT, 3, () => game.player.state === 'swim')).toBe(true);
    while (game.status === 'playing' && game.world.time < 30)
      hold(game, { move: 1, jump: game.world.steps % 40 < 30 }, 1 / 60);
    expect(game.status).toBe('won');
  });

  test('wind pushes as it says, and a tall one lifts', async () => {
    const side = await play([cat(400), thing('wind x=-600', [0, 200, 800, 100])]);
    hold(side, {}, 1);
    expect(side.player.vx).toBeLessThan(-50);
    expect(highest(await play([cat(400), thing('wind', [380, 50, 70, 250])]), {}, 2)).toBeLessThan(100);
  });

  test.each(['', 'triangle'])('a ladder of rungs alone is climbed by a hero %s', async (kind) => {
    const rungs = Array.from({ length: 14 }, (_, i) => [395, 100 + 15 * i, 40, 4]);
    const game = await play([cat(400, kind), thing('ladder', ...rungs)]);
    expect(hold(game, { up: true }, 3, () => game.player.y < 130)).toBe(true);
  });

  test('the hero runs all the way round a planet', async () => {
    const game = createGame(
      await loadLevel(`<svg width="600" height="600"><g id="alive"><circle id="planet" cx="300" cy="300" r="100"/>
      <rect id="start" x="290" y="166" width="20" height="32"/></g></svg>`),
    );
    const quarters = new Set();
    hold(
      game,
      RIGHT,
      4,
      () => void (game.player.grounded && quarters.add(`${game.player.x > 300}${game.player.y > 300}`)),
    );
    expect([quarters.size, game.status]).toEqual([4, 'playing']);
  });
});

describe('doors', () => {
  const door = (word) => thing(`door ${word}`, [500, 0, 20, 300]);

  test.each([
    ['red', 'red', 'won'],
    ['', '', 'won'],
    ['blue', 'red', 'playing'],
  ])('with key "%s" and door "%s", the game is %s', async (key, word, status) => {
    const game = await play([cat(60), thing(`key ${key}`, [200, 280, 16, 16]), door(word), house(700)]);
    hold(game, RIGHT, 4);
    expect([game.keys, game.status]).toEqual([[key], status]);
  });

  test('a switch holds its door open only while it is weighed down, by the hero or a crate', async () => {
    const game = await play([
      cat(60),
      thing('switch red', [200, 294, 60, 6]),
      thing('crate', [350, 270, 30, 30]),
      door('red'),
    ]);
    const isOpenWith = (weight, x) => {
      weight.teleport(x, 280);
      hold(game, {}, 1);
      return game.actorsOf('door')[0].state.open;
    };
    const crate = thingOf(game, 'crate');
    const tries = [
      [game.player, 230],
      [game.player, 60],
      [crate, 230],
      [crate, 400],
    ];
    expect(tries.map(([weight, x]) => isOpenWith(weight, x))).toEqual([true, false, true, false]);
  });
});

test('a sign knows when a player is near, and an unknown word is in nobody’s way', async () => {
  const game = await play([
    cat(60),
    thing('sign text="Hi there"', [300, 260, 30, 40]),
    thing('tree', [400, 200, 30, 100]),
    house(700),
  ]);
  const [sign] = game.actorsOf('sign');
  expect([hold(game, RIGHT, 3, () => sign.state.near), sign.state.text]).toEqual([true, 'Hi there']);
  hold(game, RIGHT, 4);
  expect([sign.state.near, game.status]).toEqual([false, 'won']);
});

test.each([
  ['start health=0', /"start health=0" at .* health must be .*1 to 1000/],
  ['start up=sideways', /"start up=sideways" .* up must be .*gravity/],
  ['body mass=-1', /"body mass=-1" .* mass must be .*0\.01 to 1000/],
  ['pin motor=fast', /"pin motor=fast" .* motor must be .*-50 to 50/],
  ['spring height=0', /"spring height=0" .* height must be .*1 to 10000/],
  ['planet range=-5', /"planet range=-5" .* range must be .*1 to 10000/],
  ['wind x=99999', /"wind x=99999" .* x must be .*-20000 to 20000/],
  ['platform spin=900', /"platform spin=900" .* spin must be .*-50 to 50/],
  ['exit to', /"exit to" .* to must name a drawing/],
])('%s is refused with the object, the property and its range', async (name, message) => {
  const level = await drawn(
    [...(name.startsWith('start') ? [] : [cat(60)]), thing(name, [300, 200, 30, 30])],
    [floor(800)],
  );
  expect(() => createGame(level)).toThrow(
    expect.objectContaining({ code: 'bad-marker', message: expect.stringMatching(message) }),
  );
});
