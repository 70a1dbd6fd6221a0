import { body } from './body.ts';
import { checkpoint } from './checkpoint.ts';
import { coin } from './coin.ts';
import { crate } from './crate.ts';
import { decoration } from './decoration.ts';
import { door } from './door.ts';
import { enemy } from './enemy.ts';
import { exit } from './exit.ts';
import { goal } from './goal.ts';
import { heart } from './heart.ts';
import { key } from './key.ts';
import { ladder } from './ladder.ts';
import { lift } from './lift.ts';
import { pin } from './pin.ts';
import { planet } from './planet.ts';
import { platform } from './platform.ts';
import { rope } from './rope.ts';
import { sign } from './sign.ts';
import { spring } from './spring.ts';
import { start } from './start.ts';
import { floorSwitch } from './switch.ts';
import { water } from './water.ts';
import { wind } from './wind.ts';

/** The built-in behaviours, by their words. Call one's functions from your own to wrap it. */
export const behaviors = Object.freeze({
  body,
  checkpoint,
  coin,
  crate,
  decoration,
  door,
  enemy,
  exit,
  goal,
  heart,
  key,
  ladder,
  lift,
  pin,
  planet,
  platform,
  rope,
  sign,
  spring,
  start,
  switch: floorSwitch,
  water,
  wind,
});
