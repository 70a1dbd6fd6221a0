// The name under which a snapshot stores each field of the heroes' controllers, by the rules in schema.ts.

import type { CharacterController } from '../../controllers/character/controller.ts';
import type { Stature } from '../../controllers/character/stature.ts';
import type { Hold } from '../../controllers/hold.ts';
import type { TriangleController } from '../../controllers/triangle/controller.ts';
import type { Footing } from '../../controllers/triangle/footing.ts';
import type { JumpWindow } from '../../dynamics/controller.ts';
import type { Schema } from './schema.ts';

const HOLD: Schema<Hold, 'isHeld'> = { link: 'link', tied: 'tied', lettingGo: 'lettingGo', row: 'row' };

const JUMP_WINDOW: Schema<JumpWindow, 'isWanted' | 'isOpen'> = {
  coyoteTime: 'coyoteTime',
  jumpBuffer: 'jumpBuffer',
  sinceGround: 'sinceGround',
  sincePress: 'sincePress',
};

const FOOTING: Schema<Footing> = {
  nx: 'nx',
  ny: 'ny',
  distance: 'distance',
  friction: 'friction',
  surfaceSpeed: 'surfaceSpeed',
};

const STATURE: Schema<Stature> = { width: 'width', height: 'height', widened: 'widened', row: 'row' };

export const TRIANGLE: Schema<TriangleController, 'isSteered'> = {
  hold: ['hold', HOLD],
  rollSpeed: 'rollSpeed',
  jumpHeight: 'jumpHeight',
  grounded: 'grounded',
  gripping: 'gripping',
  row: 'row',
  footing: ['footing', FOOTING],
  driven: 'driven',
  rising: 'rising',
  landed: 'landed',
  isHelpless: null,
  jumpWindow: ['jumpWindow', JUMP_WINDOW],
  dropping: 'dropping',
  lettingGo: 'lettingGo',
  tumbling: 'tumbling',
  upX: 'upX',
  upY: 'upY',
  weight: 'weight',
  vx: 'vx',
  vy: 'vy',
  spin: 'spin',
};

export const CHARACTER: Schema<CharacterController, 'isSteered' | 'mount'> = {
  jumpWindow: ['jumpWindow', JUMP_WINDOW],
  stature: ['stature', STATURE],
  hold: ['hold', HOLD],
  runSpeed: 'runSpeed',
  jumpHeight: 'jumpHeight',
  maxFallSpeed: 'maxFallSpeed',
  maxSlope: 'maxSlope',
  steepest: 'steepest',
  stepHeight: 'stepHeight',
  grounded: 'grounded',
  groundX: 'groundX',
  groundY: 'groundY',
  wall: 'wall',
  facing: 'facing',
  row: 'row',
  vx: 'vx',
  vy: 'vy',
  baseX: 'baseX',
  baseY: 'baseY',
  shownX: 'shownX',
  shownY: 'shownY',
  footing: 'footing',
  carrier: 'carrier',
  isPushing: 'isPushing',
  isButting: 'isButting',
  jumping: 'jumping',
  landed: 'landed',
  reeling: 'reeling',
  dropping: 'dropping',
};
