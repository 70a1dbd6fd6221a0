// The level and the scene of test/fixtures/snapshot-v1.bin.
import { Terrain, World } from '../../src/index.ts';

const SIZE = { width: 400, height: 200 };

/** Ground from y = 160 down, in a colour that changes from pixel to pixel. */
export function meadowWorld(options = {}) {
  const data = new Uint8ClampedArray(4 * SIZE.width * SIZE.height);
  for (let y = 160; y < SIZE.height; y++)
    for (let x = 0; x < SIZE.width; x++) data.set([x % 256, y, 40, 255], 4 * (y * SIZE.width + x));
  return new World({ terrain: Terrain.fromPixels({ ...SIZE, data }), ...options });
}

/** One of every kind of thing, a link, and some edits, half a second on. */
export function oneOfEach() {
  const world = meadowWorld({ gravity: { x: 0, y: 800 }, substeps: 6, stompRule: 'velocity' });
  const { terrain } = world;
  const nail = world.addParticle({ x: 20, y: 20, radius: 3, pinned: true });
  const points = [
    { x: 10, y: 60 },
    { x: 30, y: 60 },
    { x: 20, y: 80 },
  ];
  world.addLink(nail, world.addPolygon({ points, mass: 2 }), { length: 50 });
  world.addTriangle({ x: 60, y: 140, size: 20, collision: 'classic' });
  world.addWheel({ x: 90, y: 150, radius: 8, motorSpeed: 0 });
  world.remove(world.addRope({ from: { x: 120, y: 10 }, to: { x: 120, y: 50 }, segments: 4 }).links[3]);
  world.addBlob({ x: 160, y: 140, radius: 12 });
  world.addCloth({ x: 200, y: 30, width: 24, height: 24 });
  world.addRagdoll({ x: 240, y: 130, height: 40 });
  world.addCharacter({ x: 290, y: 140, runSpeed: 10, maxSlope: 0.5, role: 'player' }).input.move = 1;
  world.addPlatform({ shape: { type: 'box', x: 300, y: 50, width: 40, height: 6 }, oneWay: true });
  world.addSensor({ shape: { type: 'circle', x: 290, y: 140, radius: 20 } });
  terrain.defineMaterial('jam', { friction: 3, color: '#aa0044' });
  terrain.paint({ type: 'box', x: 350, y: 150, width: 20, height: 40 }, 'jam');
  terrain.carve({ type: 'box', x: 350, y: 155, width: 30, height: 10 }, { onLoose: (piece) => world.addPiece(piece) });
  for (let i = 0; i < 30; i++) world.step();
  return world;
}
