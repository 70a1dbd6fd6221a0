// What a release's stored files are made from. Each takes the library that is to make it.
const at = (x, y) => ({ x, y });
const box = (x, y, width, height) => ({ type: 'box', x, y, width, height });
const corners = (x, y, width, height) => [at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)];

/** Ground from y = 260 down, in a colour that changes from pixel to pixel. */
export function emptyYard({ Terrain, World }) {
  const [width, height] = [1600, 300];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 260; y < height; y++)
    for (let x = 0; x < width; x++) data.set([x % 256, y, 40, 255], 4 * (y * width + x));
  return new World({ terrain: Terrain.fromPixels({ width, height, data }), stepRate: 50 });
}

/**
 * Every kind of thing, link and edit, with no option left at its default. They lie apart, so that another solver takes
 * each much the same way.
 */
export function fullYard(library, sleep) {
  const world = Object.assign(emptyYard(library), { gravity: at(0, 800), substeps: 6, stompRule: 'velocity', sleep });
  const { terrain } = world;
  let count = 0;
  const odd = () => ({
    ...{ mass: 1.5 + ++count / 8, friction: 0.7 + count / 64, bounce: count / 256, gravityScale: 1 + count / 128 },
    ...{ category: 2 + count, collidesWith: 0xffff00ff, group: 100 + count, vx: 1 + count / 16, vy: 2 },
    ...{ stompable: false, stompBounce: 200 + count },
  });

  const nail = world.addParticle({ ...odd(), x: 30, y: 20, radius: 3, pinned: true });
  const sign = world.addPolygon({ ...odd(), points: [at(10, 60), at(50, 60), at(30, 70), at(30, 90)] });
  const spring = { slack: true, compliance: 0.001, damping: 20, strength: 90_000, collide: true, to: at(30, 62) };
  world.addLink(nail, sign, { length: 40, ...spring });
  world.addLink(world.addParticle({ ...odd(), x: 80, y: 70, collision: 'classic' }), at(80, 20));
  const flap = world.addPolygon({ ...odd(), points: corners(110, 50, 40, 6) });
  world.addHinge(flap, null, { x: 112, y: 53, minAngle: -0.2, maxAngle: 0.3, strength: 80_000 });
  world.addPolygon({ ...odd(), points: corners(180, 40, 10, 30) }).particles[0].pinned = true;
  world.addPolygon({ ...odd(), points: corners(220, 40, 20, 10), pinned: true });
  world.addPolygon({ ...odd(), points: corners(40, 230, 20, 20), collision: 'classic' });
  for (const y of [239, 218]) world.addPolygon({ ...odd(), points: corners(100, y, 30, 20) });
  const dragged = world.addParticle({ ...odd(), x: 280, y: 50, radius: 5 });
  world.drag(dragged, dragged).moveTo(290, 40);

  world.addWheel({ ...odd(), x: 180, y: 250, radius: 9, motorSpeed: 0.5, motorTorque: 70_000 });
  const triangle = { size: 24, rollSpeed: 20, jumpHeight: 50, angle: 0.1 };
  world.addTriangle({ ...odd(), ...triangle, x: 260, y: 248, collision: 'classic' });
  world.addTriangle({ ...odd(), ...triangle, x: 330, y: 250, role: 'player' }).input.grip = true;
  const rope = { segments: 6, radius: 3, strength: 500_000 };
  const cut = world.addRope({ ...odd(), ...rope, from: at(400, 10), to: at(400, 70) });
  world.remove(cut.links[5]);
  world.addRope({ ...odd(), from: at(440, 10), to: at(440, 40), segments: 3, collision: 'classic' });
  world.addRope({ ...odd(), ...rope, from: at(490, 130), to: at(490, 40), pin: 'end' });
  world.addCharacter({ ...odd(), x: 490, y: 130 }).input.grip = true;
  world.addBlob({ ...odd(), x: 560, y: 244, radius: 15, softness: 0.1 });
  world.addCloth({ ...odd(), x: 620, y: 30, width: 30, height: 20, spacing: 10, strength: 70_000 });
  world.addRagdoll({ ...odd(), x: 700, y: 60, height: 48, gravityScale: 0.001 });

  const feel = { runSpeed: 12, jumpHeight: 33, maxFallSpeed: 500, maxSlope: 0.5, stepHeight: 4 };
  const leeway = { coyoteTime: 0.2, jumpBuffer: 0.3 };
  const runner = world.addCharacter({ ...odd(), ...feel, ...leeway, x: 800, y: 244, width: 14, height: 28 });
  Object.assign(runner, { role: 'player', input: { move: -0.75, jump: false, down: true, grip: false } });
  world.addCharacter({ ...odd(), x: 800, y: 244, role: 'enemy', motion: 'drift', vx: -8, vy: 0 });
  world.addSensor({ shape: { type: 'circle', x: 800, y: 240, radius: 30 }, category: 8, collidesWith: 63, group: -2 });
  world.addSensor({ shape: { type: 'stroke', points: [at(860, 20), at(880, 40)], width: 5 } }).vy = 7;
  world.addPlatform({ shape: box(920, 150, 60, 6), oneWay: true, vx: 5, vy: -3, category: 16 });
  world.addCharacter({ ...odd(), x: 920, y: 130 });
  world.addPlatform({ shape: { type: 'polygon', points: [at(1000, 40), at(1030, 40), at(1010, 60)] } });
  terrain.paint({ type: 'polygon', points: [at(1040, 261), at(1100, 240), at(1100, 200), at(1110, 261)] }, 'rock');
  world.addCharacter({ ...odd(), x: 1088, y: 222 }).input.move = 1;
  const jumper = world.addCharacter({ ...odd(), x: 1160, y: 243 });

  const jam = { friction: 3, bounce: 0.1, surfaceSpeed: 6, carvable: true, hurts: true, color: '#aa0044' };
  terrain.defineMaterial('jam', jam);
  terrain.paint(box(1240, 265, 60, 10), 'jam');
  world.addParticle({ ...odd(), x: 1230, y: 254, radius: 5, role: 'player' });
  terrain.paint(box(1320, 240, 20, 42), 'ice');
  terrain.carve(box(1320, 255, 30, 10), { onLoose: (piece) => world.addPiece(piece, odd()) });
  terrain.paint(box(1380, 200, 40, 4), 'oneway');
  world.addParticle({ ...odd(), x: 1380, y: 194, radius: 4 });
  const late = world.addParticle({ ...odd(), x: 1440, y: 255, radius: 4 });
  world.addParticle({ ...odd(), x: 1540, y: 200 });
  world.remove(world.addParticle({ x: 0, y: 0 }));
  terrain.paint({ type: 'circle', x: 1540, y: 200, radius: 50 });

  addMachines(world, odd);

  world.on('touch', () => {});
  for (let step = 0; step < 200; step++) {
    jumper.input.jump = step > 196;
    world.step();
  }
  // These have yet to be felt.
  terrain.paint(box(late.x, 258, 30, 8));
  dragged.moveTo(288, 44);
  flap.particles[1].vx = 3;
  world.addParticle({ x: 1545, y: 205 });
  return world;
}

/** Drawn bodies, each joint, zones, and a character with every move. They are high in the air, where nothing else goes. */
function addMachines(world, odd) {
  const afloat = () => ({ ...odd(), gravityScale: 0.001, damping: 0.2, angularDamping: 0.3 });
  const ring = { type: 'stroke', points: [...corners(1060, 20, 24, 24), at(1060, 20)], width: 4 };
  const frame = world.addBody({ ...afloat(), shapes: [ring, { type: 'circle', x: 1090, y: 32, radius: 6 }] });
  const picture = { left: 1096, top: 26, width: 12, height: 12, data: new Uint8ClampedArray(4 * 144).fill(255) };
  world.addWeld(frame, world.addBody({ ...afloat(), picture }), { x: 1096, y: 32, strength: 60_000 });
  const spring = { frequency: 2, dampingRatio: 0.4 };
  const sail = world.addPolygon({ ...afloat(), shape: box(1160, 40, 40, 6) });
  world.addHinge(sail, null, { x: 1160, y: 40, motorSpeed: 0.4, motorTorque: 90_000 });
  for (const [x, options] of [
    [1220, { axis: at(0, 1), min: -5, max: 50, motorSpeed: 3, motorForce: 4000 }],
    [1260, { axis: at(1, 2), turns: true, spring, strength: 50_000 }],
  ])
    world.addSlider(world.addPolygon({ ...afloat(), shape: box(x, 40, 12, 12) }), null, { x, y: 40, ...options });
  world.addPlatform({ shape: box(1320, 40, 30, 6), spin: 0.5, pivot: at(1325, 40) });

  world.addZone({ shape: box(1400, 60, 60, 80), fluid: { density: 2, drag: 3, flow: at(0, 1) }, ladder: true });
  world.addZone({ shape: box(1480, 60, 40, 80), wind: at(3, -4), gravity: { toward: at(1480, 60), strength: 50 } });
  const moves = { airJumps: 2, wallJump: true, wallSlide: 70, dash: { distance: 90, time: 0.3 }, crouchHeight: 20 };
  const feel = { airControl: 0.5, fallGravity: 1.2, acceleration: 900, braking: 700, climbSpeed: 8, swimSpeed: 9 };
  world.addCharacter({ ...odd(), ...moves, ...feel, x: 980, y: 243, up: 'ground' });
}

/** One of every marker. `start` is the rest of the start's name. */
export const fairground = (start) => `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="240">
  <rect id="background" width="640" height="60" fill="#08f"/>
  <rect y="200" width="640" height="40" fill="#080"/>
  <rect id="ice" x="300" y="200" width="40" height="10" fill="#aef"/>
  <rect id="oneway" x="200" y="120" width="60" height="4" fill="#a60"/>
  <rect id="foreground" x="600" y="220" width="20" height="20" fill="#f00"/>
  <circle id="start ${start}" cx="30" cy="180" r="8"/>
  <circle id="coin" cx="70" cy="186" r="8"/>
  <circle id="coin 2" cx="230" cy="100" r="8"/>
  <rect id="checkpoint" x="100" y="160" width="10" height="40"/>
  <rect id="crate mass=2" x="360" y="176" width="24" height="24"/>
  <path id="rope" d="M420 20V90" stroke="#000"/>
  <path id="lift speed=20 width=40 oneway" d="M480 140V80" stroke="#000"/>
  <rect id="enemy right speed=30" x="480" y="180" width="20" height="20"/>
  <rect id="enemy flying range=20" x="300" y="70" width="20" height="20"/>
  <rect id="goal" x="610" y="150" width="10" height="50"/>
</svg>`;

export const STARTS = { runner: 'runner ink=300', triangle: 'spade', classic: 'classic stomp=boxes' };

/** Past a coin and a checkpoint, with a jump and a stroke of any tool. */
export function playFairground({ createGame }, level) {
  const game = createGame(level, { record: true });
  for (let step = 0; step < 70; step++) {
    game.player.input = { move: step < 40 ? 1 : 0.25, jump: step > 50, down: false, grip: false };
    if (game.tool) game.pointer = step > 55 ? at(step + 110, game.tool === 'pen' ? 150 : 205) : null;
    game.world.step();
  }
  return game;
}

/** The founding algorithm at work. Every release must give these very numbers. */
export function classicRun({ Terrain, World }) {
  const terrain = Terrain.fromHitTest({ width: 400, height: 200, hitTest: (x, y) => y > 180 - x / 8 || x > 380 });
  const world = new World({ terrain });
  const collision = 'classic';
  world.addParticle({ x: 20, y: 20, vx: 150, collision });
  world.addPolygon({ points: corners(100, 20, 30, 20), vx: 40, collision });
  world.addRope({ from: at(200, 90), to: at(270, 90), segments: 5, collision });
  for (let step = 0; step < 240; step++) world.step();
  return world.things.flatMap((thing) => thing.particles ?? [thing]).map(({ x, y, vx, vy }) => [x, y, vx, vy]);
}
