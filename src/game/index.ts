export { body } from './behaviors/body.ts';
export { checkpoint } from './behaviors/checkpoint.ts';
export { coin } from './behaviors/coin.ts';
export { crate } from './behaviors/crate.ts';
export { decoration } from './behaviors/decoration.ts';
export { door } from './behaviors/door.ts';
export { enemy } from './behaviors/enemy.ts';
export { exit } from './behaviors/exit.ts';
export { goal } from './behaviors/goal.ts';
export { heart } from './behaviors/heart.ts';
export { behaviors } from './behaviors/index.ts';
export { key } from './behaviors/key.ts';
export { ladder } from './behaviors/ladder.ts';
export { lift } from './behaviors/lift.ts';
export { pin } from './behaviors/pin.ts';
export { planet } from './behaviors/planet.ts';
export { platform } from './behaviors/platform.ts';
export { rope } from './behaviors/rope.ts';
export { sign } from './behaviors/sign.ts';
export { spring } from './behaviors/spring.ts';
export { start } from './behaviors/start.ts';
export { floorSwitch } from './behaviors/switch.ts';
export { water } from './behaviors/water.ts';
export { wind } from './behaviors/wind.ts';
export { createGame } from './game.ts';
export { gameOf } from './game-world.ts';
export type { Arrival, Hero } from './hero.ts';
export { boxOf, type MarkerBox } from './markers.ts';
export { onOwnGround } from './own-ground.ts';
export { labelOf, numberOf } from './properties.ts';
export type { ReplaySummary } from './replay/format.ts';
export { Playback, type ReplayOptions, readReplay } from './replay/playback.ts';
export { exitsOf, loadRooms } from './rooms.ts';
export { type Fill, shapeOf } from './silhouette.ts';
export type { Status } from './status.ts';
export type { Tool } from './tools/tool.ts';
export type {
  Actor,
  Behavior,
  EventRecord,
  Game,
  GameEvent,
  GameEvents,
  GameOptions,
  Made,
  Meeting,
  Player,
  Prop,
  RuleOptions,
  Seat,
  SpawnOptions,
} from './types.ts';
