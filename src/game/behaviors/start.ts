import type { CharacterOptions } from '../../controllers/character/types.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import { heroOf, PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { addNear } from '../placing.ts';
import { choiceOf, countOf, numberOf, optionOf } from '../properties.ts';
import type { Behavior, Game } from '../types.ts';

/** A drawn hero is as large as its picture, within these sizes in px. */
const SMALLEST = 6;
const LARGEST = 1024;
/** For a hero whose longer side is 32 px, in px and px/s. They grow with it. */
const SIZE = 32;
const SPEED = 220;
const LOOP_SPEED = 440;
const JUMP = 80;
const DASH = 110;
const WALL_SLIDE = 110;
/** One that is over this many px is heavier in proportion. Otherwise a giant would float through its jump. */
const HEAVY = 64;

const UPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  gravity: 'gravity',
  ground: 'ground',
} as const;

/** A player's hero. The marker that it is given has been moved to where the player begins. */
export const start: Behavior = {
  create(game, marker) {
    const { world } = game;
    const box = boxOf(marker);
    const common = { x: box.x, y: box.y, role: 'player', category: PLAYER } as const;
    if (heroOf(marker) === 'runner') {
      const thing = world.addCharacter({ ...common, ...(marker.picture ? movesOf(game, marker) : stockMoves(game)) });
      return { thing };
    }
    const collision = marker.properties.classic ? 'classic' : 'swept';
    const drawn = marker.picture && triangleOf(marker);
    const thing = addNear({ x: box.x, y: box.y }, (place) =>
      world.addTriangle({ ...common, ...drawn, ...place, collision }),
    );
    return { thing, origin: box };
  },
};

const stockMoves = (game: Game): CharacterOptions => (game.actorsOf('planet').length > 0 ? { up: 'gravity' } : {});

function movesOf(game: Game, marker: Marker): CharacterOptions {
  const box = boxOf(marker);
  const [width, height] = [box.width, box.height].map((side) => clamp(side, SMALLEST, LARGEST));
  const scale = Math.max(width, height) / SIZE;
  const weight = Math.max(1, (scale * SIZE) / HEAVY);
  const ups = Object.keys(UPS) as (keyof typeof UPS)[];
  const up = choiceOf(marker, 'up', stockMoves(game).up ? 'gravity' : 'up', ups);
  const distance = optionOf(marker, 'dash', DASH * scale, 1, 4000);
  const wallJump = Boolean(marker.properties.walljump);
  return {
    width,
    height,
    mass: weight,
    gravityScale: weight,
    up: UPS[up],
    runSpeed: numberOf(marker, 'speed', Math.min(5000, (up === 'ground' ? LOOP_SPEED : SPEED) * scale), 0, 5000),
    jumpHeight: numberOf(marker, 'jump', JUMP * scale, 0, 5000),
    airJumps: marker.properties.airjumps === true ? 1 : countOf(marker, 'airjumps', 0, 0, 1000),
    wallJump,
    wallSlide: wallJump ? WALL_SLIDE * scale : null,
    dash: distance === null ? null : { distance },
  };
}

function triangleOf(marker: Marker): { size: number; rollSpeed: number; jumpHeight: number } {
  const { width, height } = boxOf(marker);
  const size = clamp(Math.max(width, height), 2 * SMALLEST, LARGEST / 2);
  const rollSpeed = numberOf(marker, 'speed', 7.5 * size, 0, 5000);
  return { size, rollSpeed, jumpHeight: numberOf(marker, 'jump', 3 * size, 0, 5000) };
}
