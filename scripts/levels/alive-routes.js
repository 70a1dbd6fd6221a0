// A way through each level that has an `alive` layer. The numbers are places in its drawing.

/** Jumps onto a boat, so many px ahead of its middle, and stays there until the boat is past an x. */
function* ride(p, boat, ahead, until) {
  const place = () => boat.x + ahead + boat.vx * 0.15;
  yield* p.takeOff(Math.abs(place() - p.hero.x) > 40 ? Math.sign(place() - p.hero.x) : 0);
  yield* p.aim(place, () => p.hero.grounded, { jump: true });
  yield* p.until(() => boat.x > until);
}

/** Lets the boat go, crosses the bridge while the boat goes under it, and jumps to the bank from its roof. */
function* sail(p, jetty, bridge, bank, { ducks }) {
  const boat = p.drawn('body', jetty);
  yield* p.go(jetty - 15);
  yield* ride(p, boat, 0, bridge - 210);
  yield* p.leap(bridge - 60);
  yield* p.stand(bridge + 60);
  yield* p.until(() => boat.x > bridge + 90);
  yield* ride(p, boat, ducks ? -60 : 0, bank - 125);
  if (ducks) yield* ride(p, boat, 0, bank - 125);
  yield* p.hold(0.3);
  yield* p.go(boat.x + 25);
  yield* p.leap();
}

/** Takes the ladder at an x, up or down to the floor at a y. */
function* climb(p, x, floor) {
  const held = floor < p.hero.y ? { up: true } : { down: true };
  const hasArrived = () => p.hero.grounded && Math.abs(p.hero.y + p.hero.height / 2 - floor) < 8;
  while (!hasArrived()) {
    const off = x - p.hero.x;
    yield Math.abs(off) > 14 && p.hero.state !== 'climb' ? { move: Math.sign(off) } : held;
  }
}

/** Walks into the exit on one side. */
function* leave(p, move) {
  const { room } = p.game;
  yield* p.until(() => p.game.room !== room, { move });
}

/** Goes to an x, and jumps at each enemy that is in the way. */
function* dodge(p, x) {
  const move = Math.sign(x - p.hero.x);
  const isAhead = ({ thing }) =>
    Math.abs(thing.y - p.hero.y) < 40 && Math.abs(thing.x - p.hero.x - 55 * move) < 35 + 100 * p.slip();
  while ((x - p.hero.x) * move > 0) {
    if (p.hero.grounded && p.game.actorsOf('enemy').some(isAhead)) yield* p.takeOff(move);
    yield { move, jump: !p.hero.grounded };
  }
}

/** Jumps from wall to wall, first at the one on a side, until it stands on the floor at a y, which is on the `out` side. */
function* chimney(p, side, floor, out) {
  const isOut = () => p.hero.y + p.hero.height / 2 < floor;
  yield* p.takeOff(side);
  for (let move = side; !isOut() || move !== out; move = -move) {
    yield* p.until(() => p.hero.wall === move || p.hero.grounded, { move, jump: true });
    if (p.hero.grounded && p.hero.y < floor) return;
    yield* p.hold(0.1, { move });
    yield* p.takeOff(-move);
  }
  yield* p.until(() => p.hero.grounded, { move: out, jump: true });
}

/** Runs to an edge, jumps, and dashes at the top of the jump. */
function* dash(p, edge, move) {
  yield* p.go(edge);
  yield* p.takeOff(move);
  yield* p.hold(0.35, { move, jump: true });
  yield* p.until(() => p.hero.state === 'dash', { move, dash: true });
  yield* p.until(() => p.hero.state !== 'dash', { move });
}

/** Runs round one planet until the next is overhead, and jumps to it. */
function* hop(p, from, to, move) {
  const off = () => {
    const turn = Math.atan2(to.y - from.y, to.x - from.x) - Math.atan2(p.hero.y - from.y, p.hero.x - from.x);
    return Math.abs(Math.atan2(Math.sin(turn), Math.cos(turn)));
  };
  const distanceTo = ({ x, y, width }) => Math.hypot(x - p.hero.x, y - p.hero.y) - width / 2;
  while (distanceTo(from) < distanceTo(to)) {
    yield* p.until(() => off() < 0.25, { move });
    yield* p.hold(0.1, { move });
    yield* p.hold(0.2);
    yield* p.takeOff(0);
    yield* p.until(() => p.hero.grounded, { jump: true });
  }
}

export const ALIVE_ROUTES = {
  *mill(p) {
    yield* p.go(780);
    yield* dodge(p, 1000);
    yield* p.scramble(1250);
    const flour = p.drawn('crate', 1320);
    yield* p.until(() => flour.x > 1405, { move: 1 });
    yield* p.hold(1);
    yield* p.leap(1540);
    yield* p.go(1700);
    yield* p.leap(1850);
    yield* dodge(p, 2090);
    yield* p.scramble(2200);
    yield* p.stand(2225);
    const sails = p.drawn('body', 2460);
    // From 0, when a sail lies level, to 1, when the next does.
    const phase = () => (((sails.angle / (Math.PI / 2)) % 1) + 1) % 1;
    yield* p.notice(() => phase() > 0.72 && phase() < 0.8);
    yield* p.leap(2380);
    yield* p.go(2610);
    yield* p.leap();
    yield* p.finish();
  },

  *river(p) {
    yield* sail(p, 418, 1010, 1500, { ducks: true });
    yield* sail(p, 1918, 2510, 3200, { ducks: false });
    yield* p.finish();
  },

  *keep(p) {
    yield* dodge(p, 1300);
    yield* leave(p, 1);
    yield* climb(p, 400, 620);
    yield* p.go(660);
    for (const ladder of [780, 900]) {
      yield* p.takeOff();
      yield* p.until(() => p.hero.x > ladder - 30, { move: 1, jump: true });
      yield* p.until(() => p.hero.state === 'climb' || p.hero.grounded, { move: 1, up: true });
      yield* p.until(() => p.hero.y < 500 || p.hero.grounded, { up: true });
    }
    yield* p.leap();
    yield* climb(p, 1250, 300);
    yield* p.until(() => p.game.keys.includes('red'), { move: 1 });
    yield* dodge(p, 300);
    yield* leave(p, -1);
    yield* dodge(p, 800);
    yield* climb(p, 760, 440);
    yield* leave(p, 1);
    yield* climb(p, 650, 1000);
    yield* dodge(p, 300);
    yield* climb(p, 270, 780);
    yield* p.go(560);
    for (const x of [850, 480]) {
      const ghost = p.drawn('enemy', 680);
      yield* p.notice(() => ghost.vy < 0 && ghost.y < 720);
      yield* p.go(x);
    }
    yield* climb(p, 460, 560);
    yield* climb(p, 670, 340);
    yield* p.finish({ move: -1 });
  },

  *shaft(p) {
    const spider = p.drawn('enemy', 345);
    yield* p.go(250);
    yield* p.notice(() => spider.vy < 0 && spider.y < 1830);
    yield* p.go(450);
    yield* chimney(p, 1, 1560, 1);
    yield* p.stand(570);
    yield* dash(p, 650, 1);
    yield* p.land(960);
    yield* p.go(1050);
    yield* chimney(p, 1, 1130, -1);
    yield* p.stand(960);
    yield* dash(p, 890, -1);
    yield* p.land(610);
    yield* dash(p, 560, -1);
    yield* p.land(280);
    yield* p.go(210);
    yield* chimney(p, -1, 720, 1);
    yield* p.stand(320);
    yield* dash(p, 400, 1);
    yield* p.land(620);
    yield* chimney(p, 1, 300, 1);
    yield* dodge(p, 1100);
  },

  *planets(p) {
    const planets = p.game.actorsOf('planet').map(({ marker }) => marker);
    for (const [i, move] of [1, -1, 1, -1, -1, -1, -1].entries()) yield* hop(p, planets[i], planets[i + 1], move);
    yield* p.finish();
  },

  *funfair(p) {
    for (const x of [1540, 2740, 4190]) {
      yield* p.go(x);
      yield* p.leap();
    }
    yield* p.finish();
  },
};
