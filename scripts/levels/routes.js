// A way through each level, by its id. The numbers are places in its drawing.
import { ALIVE_ROUTES } from './alive-routes.js';

/** In the air: catches a rope, swings out past an x, and jumps off with the grip still held. */
function* swing(p, past) {
  const { rope: last } = p.hero;
  yield* p.until(() => p.hero.rope && p.hero.rope !== last, { move: 1, jump: true, grip: true });
  yield* p.hold(0.15, { move: 1, grip: true });
  const late = past + 240 * p.slip();
  yield* p.until(() => p.hero.x > late || p.hero.vx < 60, { move: 1, grip: true });
  yield* p.takeOff(1, { grip: true });
}

function* bounceAlong(p, ...places) {
  const fliers = places.map((x) => p.near('enemy', x));
  yield* p.takeOff();
  for (const flier of fliers) yield* p.stomp(flier);
  yield* p.land();
}

/** Waits for the flier at an x to come up out of the water. */
function* awaitRise(p, x) {
  const flier = p.near('enemy', x);
  yield* p.notice(() => flier.vy < 0 && flier.y > 600 && flier.y < 640);
}

/** Waits for the lift that starts at an x, and rides it until it has arrived. */
function* ride(p, x, hasArrived) {
  const lift = p.near('platform', x);
  const home = { x, y: 458 };
  const away = () => Math.abs(lift.x - home.x) + Math.abs(lift.y - home.y);
  yield* p.until(() => away() > 20);
  yield* p.notice(() => away() < 12);
  yield* p.aim(
    () => lift.x,
    () => hasArrived(lift),
  );
  yield* p.hold(0.2);
}

export const ROUTES = {
  *meadow(p) {
    for (const x of [590, 915]) {
      yield* p.go(x);
      yield* p.leap();
    }
    yield* p.go(2310);
    yield* p.leap();
    yield* p.go(2620);
    yield* p.leap(2810);
    yield* p.go(2870);
    yield* p.leap(3060);
    yield* p.go(3120);
    yield* p.leap();
    yield* p.finish();
  },

  *loop(p) {
    yield* p.finish({ grip: true });
  },

  *glacier(p) {
    yield* p.go(1270);
    yield* p.leap();
    yield* p.finish();
  },

  *harbour(p) {
    for (const [edge, ...swings] of [
      [385, 620],
      [1045, 1330],
      [2135, 2400, 2670],
    ]) {
      yield* p.go(edge);
      yield* p.takeOff();
      for (const past of swings) yield* swing(p, past);
      yield* p.land();
    }
    yield* p.finish();
  },

  *canyon(p) {
    yield* p.go(340);
    yield* p.drag([390, 526], [710, 526]);
    yield* p.go(890);
    yield* p.drag([950, 526], [1320, 526]);
    yield* p.go(1490);
    yield* p.drag([1550, 526], [1720, 490], [1906, 452]);
    yield* p.go(2090);
    yield* p.drag([2150, 456], [2600, 460]);
    yield* p.go(2545);
    yield* p.leap();
    yield* p.finish();
  },

  *burrow(p) {
    yield* p.go(360);
    yield* p.drag([430, 300], [800, 300]);
    yield* p.go(934);
    yield* p.drag([996, 330], [996, 560]);
    yield* p.aim(
      () => 996,
      () => p.hero.y > 600,
    );
    yield* p.drag([1200, 612], [1300, 626], [1470, 648]);
    yield* p.go(1450);
    yield* p.go(900);
    yield* p.drag([880, 612], [560, 612]);
    yield* p.go(620);
    yield* p.drag([560, 612], [400, 620], [346, 690], [346, 870]);
    yield* p.until(() => p.hero.y > 900, { move: -1 });
    yield* p.go(420);
    yield* p.drag([480, 930], [560, 930], [700, 960], [840, 1020], [900, 1036]);
    yield* p.go(860);
    yield* p.drag([900, 1036], [1000, 1060], [1440, 1096]);
    yield* p.finish();
  },

  *orchard(p) {
    yield* p.ambush(350);
    yield* p.land();
    yield* p.scramble(900);
    yield* p.ambush(1050);
    yield* p.stomp(p.near('enemy', 1200));
    yield* p.land();
    yield* p.scramble(1400);
    yield* p.go(1545);
    yield* p.leap();
    yield* p.meet(2000);
    yield* p.land();
    yield* p.scramble(2270);
    yield* p.go(2615);
    yield* bounceAlong(p, 2790);
    yield* p.finish();
  },

  *marsh(p) {
    yield* p.go(360);
    yield* bounceAlong(p, 490);
    yield* p.go(820);
    yield* awaitRise(p, 1020);
    yield* p.go(875);
    yield* bounceAlong(p, 1020);
    yield* p.go(1412);
    yield* bounceAlong(p, 1550, 1700);
    yield* p.go(1975);
    yield* awaitRise(p, 2170);
    yield* p.go(2032);
    yield* bounceAlong(p, 2170, 2330, 2490, 2640);
    yield* p.finish();
  },

  *rooftops(p) {
    yield* p.go(400);
    for (const x of [470, 510, 480, 540]) yield* p.leap(x);
    yield* p.go(650);
    yield* p.leap();
    const crate = p.near('polygon', 860);
    yield* p.notice(() => crate.x > 1050, { move: 1 });
    yield* p.leap(1060);
    yield* p.leap(1150);
    yield* p.go(1230);
    yield* ride(p, 1340, ({ x }) => x > 1630);
    yield* p.go(1880);
    yield* ride(p, 2010, ({ y }) => y < 240);
    yield* p.go(2340);
    yield* p.until(() => p.hero.y > 440, { down: true });
    yield* p.finish();
  },

  *belfry(p) {
    for (const bat of [560, 1105, 1668, 2202]) {
      yield* p.go(bat - 134);
      yield* p.leap();
    }
    yield* p.finish();
  },

  *woods(p) {
    yield* p.meet(620);
    yield* p.land(760);
    yield* p.go(1200);
    const wasp = p.near('enemy', 1230);
    yield* p.notice(() => wasp.vx < 0 && wasp.x < 1250);
    yield* p.go(1550, { grip: true });
    yield* p.go(1645);
    yield* bounceAlong(p, 1856);
    yield* p.meet(2400);
    yield* p.land();
    yield* p.scramble(2525);
    yield* p.ambush(2550);
    yield* p.land(2790);
    yield* p.scramble(2780);
    yield* p.go(2825);
    yield* p.leap();
    yield* p.finish();
  },

  *ceiling(p) {
    yield* p.finish({ move: -1, grip: true });
  },

  ...ALIVE_ROUTES,
};
