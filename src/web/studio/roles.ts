// What a drawing can be said to be, and the properties that each thing has.
import { SCENERY } from '../../level/edit/marks.ts';
import type { IconName } from './icons.ts';

/** A 'word' is one of several flags, such as a key's colour. A 'room' is one of the work's levels. */
export type Field = { key: string; label: string } & (
  | { type: 'flag' | 'text' | 'word' | 'room' }
  | { type: 'number'; unit: string }
  | { type: 'choice'; choices: [value: string, label: string][] }
);

export interface Role {
  /** A word of `alive`, a pose or a material. */
  word: string;
  label: string;
  about: string;
  icon: IconName;
  /** Without it, a thing of that word. */
  becomes?: 'hero' | 'pose' | 'material';
}

const role = (word: string, label: string, about: string, icon: IconName, becomes?: Role['becomes']): Role => ({
  word,
  label,
  about,
  icon,
  becomes,
});

export const HERO = role('start', 'Hero', 'you play it', 'runner', 'hero');

export const ROLES: Record<string, Role[]> = {
  'The cast': [
    HERO,
    role('enemy', 'Enemy', 'walks, and hurts', 'enemy'),
    role('goal', 'Goal', 'wins the level', 'goal'),
    role('coin', 'Coin', 'is collected', 'coin'),
    role('body', 'Body', 'falls and rolls', 'body'),
    role('water', 'Water', 'to swim in', 'water'),
    role('door', 'Door', 'opens to a key or a switch', 'door'),
    role('key', 'Key', 'opens doors of its colour', 'key'),
  ],
  Machines: [
    role('platform', 'Platform', 'stays, turns or crumbles', 'platform'),
    role('lift', 'Lift', 'goes to and fro', 'lift'),
    role('spring', 'Spring', 'throws what lands on it', 'spring'),
    role('crate', 'Crate', 'is pushed about', 'crate'),
    role('pin', 'Pin', 'a dot that hinges a body', 'pin'),
    role('switch', 'Switch', 'opens doors while it is down', 'switch'),
  ],
  Places: [
    role('ladder', 'Ladder', 'to climb', 'ladder'),
    role('wind', 'Wind', 'blows things along', 'wind'),
    role('planet', 'Planet', 'ground that pulls', 'planet'),
    role('exit', 'Exit', 'leads to another level', 'exit'),
    role('checkpoint', 'Respawn', 'play goes on from here', 'checkpoint'),
    role('heart', 'Heart', 'gives health back', 'heart'),
    role('sign', 'Sign', 'shows your words', 'sign'),
  ],
  'More of the hero': [
    role('run', 'Running', 'a frame of its run', 'runner', 'pose'),
    role('jump', 'Jumping', 'on its way up', 'runner', 'pose'),
    role('fall', 'Falling', 'on its way down', 'runner', 'pose'),
    role('hurt', 'Hurt', 'when it is hit', 'runner', 'pose'),
    role('idle', 'Standing', 'another frame, at rest', 'runner', 'pose'),
    role('start', 'Player 2', 'a second hero', 'triangle'),
  ],
  'Not alive': [
    role('solid', 'Ground', 'to stand on', 'solid', 'material'),
    role('hazard', 'Hazard', 'ground that hurts', 'hazard', 'material'),
    role(SCENERY, 'Scenery', 'only to look at', 'background', 'material'),
  ],
};

/** The words that pair keys and switches with doors. */
export const DOOR_WORDS = ['red', 'blue', 'green', 'yellow'];

const flag = (key: string, label: string): Field => ({ type: 'flag', key, label });
const number = (key: string, label: string, unit = ''): Field => ({ type: 'number', key, label, unit });

const WORD: Field = { type: 'word', key: '', label: 'Colour' };
const FACES: Field = { type: 'choice', key: 'faces', label: 'Is drawn facing', choices: [['left', 'Left']] };
const SPEED = number('speed', 'Speed', 'px/s');
const LEDGE = flag('oneway', 'Jump up through it');
const BODY = [
  number('mass', 'Mass'),
  number('density', 'Density'),
  number('bounce', 'Bounce'),
  number('friction', 'Friction'),
];
const ENEMY = [
  SPEED,
  number('range', 'Range', 'px'),
  flag('right', 'Sets off to the right'),
  flag('spiky', 'Cannot be stomped'),
  flag('flying', 'Flies'),
  flag('vertical', 'Flies up and down'),
];

/** By a marker's kind. */
const ALIVE_FIELDS: Record<string, Field[]> = {
  start: [
    SPEED,
    number('jump', 'Jump', 'px'),
    number('airjumps', 'Jumps in the air'),
    number('health', 'Health'),
    {
      type: 'choice',
      key: 'up',
      label: 'Stands',
      choices: [
        ['gravity', 'Against gravity'],
        ['ground', 'Along the ground, round loops'],
      ],
    },
    flag('walljump', 'Jumps off walls'),
    flag('dash', 'Dashes'),
    flag('triangle', 'Rolls and grips'),
    FACES,
  ],
  enemy: [
    number('health', 'Health'),
    number('jump', 'Jump', 'px'),
    ...ENEMY,
    flag('chase', 'Chases the hero'),
    flag('jumper', 'Hops'),
    flag('shell', 'Leaves a shell'),
    FACES,
  ],
  body: BODY,
  crate: BODY,
  lift: [number('x', 'Goes right', 'px'), number('y', 'Goes down', 'px'), SPEED, LEDGE],
  pin: [number('motor', 'Motor', 'radians/s')],
  platform: [number('spin', 'Spin', 'radians/s'), flag('crumble', 'Crumbles'), LEDGE],
  spring: [number('height', 'Throws', 'px high')],
  water: [number('x', 'Flows right', 'px/s'), number('y', 'Flows down', 'px/s'), number('density', 'Density')],
  wind: [number('x', 'Blows right', 'px/s²'), number('y', 'Blows down', 'px/s²')],
  planet: [number('range', 'Pulls within', 'px'), number('gravity', 'Gravity', 'px/s²')],
  key: [WORD],
  door: [WORD],
  switch: [WORD, number('time', 'Stays down for', 's'), flag('stay', 'Stays down for good')],
  sign: [{ type: 'text', key: 'text', label: 'Words' }],
  exit: [{ type: 'room', key: 'to', label: 'Leads to' }],
};

/** For the game's own pictures, which are placed from the markers. */
const STOCK_FIELDS: Record<string, Field[]> = {
  enemy: ENEMY,
  crate: [BODY[0]],
  lift: [SPEED, number('width', 'Width', 'px'), LEDGE],
  rope: [flag('bridge', 'Is a bridge')],
};

export function fieldsOf({ kind, picture }: { kind: string; picture?: unknown }): Field[] {
  const table = picture ? ALIVE_FIELDS : STOCK_FIELDS;
  return Object.hasOwn(table, kind) ? table[kind] : [];
}

const THINGS = Object.values(ROLES)
  .flat()
  .filter(({ becomes }) => becomes === undefined || becomes === 'hero');

export const roleOf = (kind: string): Role | undefined => THINGS.find(({ word }) => word === kind);
