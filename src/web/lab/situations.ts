// The meetings that the stomp lab shows. Each is two boxes at the end of the first frame in which they overlap.
import type { Mover } from '../../stomp/rules.ts';

export type Actor = Required<Omit<Mover, 'previous'>>;

export type Role = 'player' | 'enemy';
export type Meeting = Record<Role, Actor>;

export interface Situation extends Meeting {
  title: string;
  /** What anyone watching would call it. */
  looksLike: 'stomp' | 'hurt';
  /** The ground's fall for each px to the right, if there is ground. It passes under the enemy. */
  ground?: number;
}

const player = (x: number, y: number, vx: number, vy: number, grounded = false): Actor => ({
  x,
  y,
  vx,
  vy,
  grounded,
  width: 16,
  height: 32,
});
const enemy = (vx: number, vy: number, grounded = false): Actor => ({
  x: 0,
  y: 0,
  vx,
  vy,
  grounded,
  width: 24,
  height: 20,
});

export const SITUATIONS: Situation[] = [
  {
    title: 'The player falls on the enemy’s head',
    player: player(-2, -23, 60, 300),
    enemy: enemy(0, 0, true),
    looksLike: 'stomp',
    ground: 0,
  },
  {
    title: 'Both walk on flat ground, the player taller',
    player: player(-17, -6, 200, 0, true),
    enemy: enemy(-60, 0, true),
    looksLike: 'hurt',
    ground: 0,
  },
  {
    title: 'The player rises face first into the enemy',
    player: player(-18, -19, 200, -150),
    enemy: enemy(0, 0),
    looksLike: 'hurt',
  },
  {
    title: 'The enemy rises faster, into the player’s feet',
    player: player(2, -23, 0, -60),
    enemy: enemy(0, -300),
    looksLike: 'stomp',
  },
  {
    title: 'The player falls past, clipping it with an upper corner',
    player: player(-18, 20, 180, 300),
    enemy: enemy(0, 0),
    looksLike: 'hurt',
  },
  { title: 'The enemy falls on the player', player: player(2, 23, 0, 0), enemy: enemy(0, 300), looksLike: 'hurt' },
  {
    title: 'The player walks downhill into a standing enemy',
    player: player(-18, -13, 200, 100, true),
    enemy: enemy(0, 0, true),
    looksLike: 'hurt',
    ground: 0.5,
  },
  {
    title: 'The player falls so fast that the frame ends below the enemy',
    player: player(0, 6, 0, 2400),
    enemy: enemy(0, 0),
    looksLike: 'stomp',
  },
];
