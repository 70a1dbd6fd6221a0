import { Playback } from '../game/index.ts';
import type { Level } from '../level/index.ts';
import { extend, type Track } from './shell/ghost.ts';

/** The way that a replay's hero takes, for `stage.guide`. It throws if the replay is for another level. */
export function trackOfReplay(level: Level, bytes: Uint8Array): Track {
  const playback = new Playback(level, bytes);
  const track: Track = { kind: playback.game.player.kind, poses: [] };
  for (; !playback.ended; playback.step()) extend(track, playback.game.player, playback.position);
  return track;
}
