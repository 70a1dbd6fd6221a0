// Plays a route by looking at the game, as a person does. A route is a generator that yields the controls for each step.

/** A route that has not won in this many steps never will. */
const PATIENCE = 90 * 60;
/** While aiming, the controls change only this often, in steps: ten times a second is as fast as fingers go. */
const GLANCE = 6;

/** How early or late a first-time player may be with something that they can see coming, in seconds. */
const SLOPPINESS = 0.1;

export const sloppy = (random) => () => (2 * random() - 1) * SLOPPINESS;

/** Plays until the game or the route ends, and returns the status. `slip()` gives each action's error in seconds. */
export function playRoute(game, route, slip = () => 0) {
  let steps = 0;
  for (const { pointer = null, ...held } of route(new Player(game, slip))) {
    game.pointer = pointer;
    game.player.input = { move: 0, jump: false, down: false, grip: false, up: false, dash: false, ...held };
    game.world.step();
    if (game.status !== 'playing' || ++steps > PATIENCE) break;
  }
  return game.status;
}

/** The moves that routes are made of. */
class Player {
  constructor(game, slip) {
    this.game = game;
    this.slip = slip;
  }

  get hero() {
    return this.game.player;
  }

  /** The thing of a kind, or with a role, that is nearest to an x. */
  near(what, x) {
    const found = this.game.world.things.filter(({ kind, role }) => kind === what || role === what);
    return found.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
  }

  /** The thing of the actor with a word that is nearest to an x. */
  drawn(word, x) {
    const things = this.game.actorsOf(word).map(({ thing }) => thing);
    return things.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
  }

  *until(isDone, held = {}) {
    while (!isDone()) yield held;
  }

  *hold(seconds, held = {}) {
    for (let step = 0; step < (seconds + this.slip()) * 60; step++) yield held;
  }

  /** Waits for something, and takes a moment to notice it. */
  *notice(isSo, held = {}) {
    yield* this.until(isSo, held);
    yield* this.hold(0.2, held);
  }

  /** Steers toward an x until it is past it. */
  *go(x, held = {}) {
    const move = Math.sign(x - this.hero.x);
    const end = x + move * this.slip() * (this.hero.runSpeed ?? this.hero.rollSpeed);
    yield* this.until(() => (this.hero.x - end) * move >= 0, { move, ...held });
  }

  /** Goes to an x, and comes to rest there. */
  *stand(x) {
    yield* this.aim(
      () => x,
      () => this.hero.grounded && Math.abs(this.hero.x - x) < 20 && Math.abs(this.hero.vx) < 20,
    );
  }

  /** Goes right to an x, and hops onto any step that is in the way. */
  *scramble(x) {
    while (this.hero.x < x) {
      yield* this.hold(0.15, { move: 1 });
      if (this.hero.grounded && this.hero.vx < 20) yield* this.leap(this.hero.x + 40);
    }
  }

  /** Steers to be over the x that `where` gives, until it is done. */
  *aim(where, isDone, held = {}) {
    const error = this.slip() * 100;
    for (let step = 0, move = 0; !isDone(); step++) {
      if (step % GLANCE === 0) {
        const off = where() + error - (this.hero.x + this.hero.vx * 0.15);
        move = Math.abs(off) < 8 ? 0 : Math.sign(off);
      }
      yield { move, ...held };
    }
  }

  /** A full jump to the right, or onto an x, until it lands. */
  *leap(onto) {
    yield* this.takeOff(onto === undefined ? 1 : Math.sign(onto - this.hero.x));
    yield* this.land(onto);
  }

  *takeOff(move = 1, held = {}) {
    yield { move, ...held };
    for (let step = 0; step < GLANCE; step++) yield { move, jump: true, ...held };
  }

  *land(onto) {
    yield* this.aim(
      () => onto ?? Infinity,
      () => this.hero.grounded,
      { jump: true },
    );
  }

  /** In the air: comes down on an enemy, or lands. */
  *stomp(enemy) {
    yield* this.aim(
      () => enemy.x,
      () => !enemy.alive || this.hero.grounded,
      { jump: true },
    );
  }

  /** Stands at an x until the enemy nearest to it comes within a jump, and jumps onto it. */
  *ambush(x) {
    yield* this.go(x);
    const enemy = this.near('enemy', x);
    yield* this.notice(() => enemy.x < x + 150);
    yield* this.takeOff();
    yield* this.stomp(enemy);
  }

  /** Runs at the enemy nearest to an x, and jumps onto it, or over it if it is spiky. */
  *meet(x) {
    const enemy = this.near('enemy', x);
    const speed = this.hero.runSpeed ?? this.hero.rollSpeed;
    const lead = (enemy.stompable ? 0.5 : 0.33) + this.slip();
    yield* this.until(() => this.hero.grounded && enemy.x + enemy.vx * lead - this.hero.x < speed * lead, { move: 1 });
    yield* this.takeOff();
    if (enemy.stompable) yield* this.stomp(enemy);
  }

  /** Drags the pointer through some points, at the pace of a hand. */
  *drag(...points) {
    const shaky = points.map(([x, y]) => ({ x, y: y + this.slip() * 60 }));
    for (let i = 1; i < shaky.length; i++) {
      const [from, to] = [shaky[i - 1], shaky[i]];
      const steps = Math.ceil((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 9);
      for (let step = 0; step <= steps; step++) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
        yield { pointer: { x: along('x'), y: along('y') } };
      }
    }
    yield {};
  }

  *finish(held = {}) {
    yield* this.until(() => false, { move: 1, ...held });
  }
}
