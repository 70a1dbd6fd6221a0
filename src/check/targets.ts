import type { Game, RuleOptions } from '../game/index.ts';
import { boxOf } from '../game/markers.ts';
import { destinationOf, roomName } from '../game/rooms.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Marker } from '../level/level.ts';

/** Something that the hero may have to touch. */
export interface Target {
  marker: Marker;
  /** Its behaviour's. An exit that names no room wins the game, so its word is 'goal'. */
  word: string;
  /** What the hero has to touch of it. */
  shape: Shape;
  /** The room that an exit leads to. */
  to: string | null;
}

const WORDS = ['goal', 'coin', 'checkpoint', 'key', 'heart', 'switch', 'exit'];

/** Of a room that has not been played in. The user's own words count too. */
export function targetsOf({ actors }: Game, { behaviors }: RuleOptions): Target[] {
  return actors.flatMap(({ marker, word, thing }) => {
    if (!WORDS.includes(word) && !Object.hasOwn(behaviors ?? {}, word)) return [];
    const to = word === 'exit' ? destinationOf(marker) : null;
    const shape = (thing.kind === 'sensor' && (thing as { shape?: Shape }).shape) || boxOf(marker);
    return { marker, word: word === 'exit' && to === null ? 'goal' : word, shape, to: to && roomName(to) };
  });
}
