import type { Game, Seat } from '../../game/index.ts';
import type { Session } from '../../net/index.ts';

type OwnPart = Pick<Game, 'player' | 'players' | 'seats' | 'keys' | 'status' | 'tool' | 'actorsOf'>;

/** The game as if this player were alone in it. The shell's controls and hearts take all players to be at this screen. */
export function ownPartOf({ game, seat, player }: Session): OwnPart {
  const { keys, status, tool } = game;
  const seats: Seat[] = game.seats.filter(({ index }) => index === seat);
  return { player, players: [player], seats, keys, status, tool, actorsOf: (word) => game.actorsOf(word) };
}
