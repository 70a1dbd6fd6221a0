// The name under which a snapshot stores each field of the heroes' controllers, by the rules in schema.ts.

import type { CharacterController } from '../../controllers/character/controller.ts';
import type { Climb } from '../../controllers/character/moves/climb.ts';
import type { Crouch } from '../../controllers/character/moves/crouch.ts';
import type { Dash } from '../../controllers/character/moves/dash.ts';
import type { Jump } from '../../controllers/character/moves/jump.ts';
import type { Run } from '../../controllers/character/moves/run.ts';
import type { Swim } from '../../controllers/character/moves/swim.ts';
import type { Wall } from '../../controllers/character/moves/wall.ts';
import type { Orientation } from '../../controllers/character/orientation.ts';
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

const STATURE: Schema<Stature> = { width: 'width', height: 'height', limit: 'limit', widened: 'widened', row: 'row' };
const ORIENTATION: Schema<Orientation, 'isUsual'> = { isFixed: 'isFixed', x: 'x', y: 'y' };
const RUN: Schema<Run> = { acceleration: 'acceleration', braking: 'braking', airControl: 'airControl' };
const JUMP: Schema<Jump> = { fallGravity: 'fallGravity', airJumps: 'airJumps', spent: 'spent' };
const WALL: Schema<Wall, 'isOn'> = {
  slide: 'slide',
  jumps: 'jumps',
  isActive: 'isActive',
  side: 'side',
  since: 'since',
  speedX: 'speedX',
  speedY: 'speedY',
};
const DASH: Schema<Dash> = {
  distance: 'distance',
  time: 'time',
  isActive: 'isActive',
  left: 'left',
  entry: 'entry',
  isSpent: 'isSpent',
  resting: 'resting',
  wanted: 'wanted',
};
const CROUCH: Schema<Crouch> = { height: 'height', isActive: 'isActive' };
const CLIMB: Schema<Climb> = {
  speed: 'speed',
  isActive: 'isActive',
  mantling: 'mantling',
  wasUp: 'wasUp',
  isDone: 'isDone',
};
const SWIM: Schema<Swim> = { speed: 'speed', isActive: 'isActive', isEager: 'isEager' };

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

export const CHARACTER: Schema<
  CharacterController,
  'isSteered' | 'mount' | 'upX' | 'upY' | 'isHanging' | 'meetsNothing' | 'thingHit'
> = {
  jumpWindow: ['jumpWindow', JUMP_WINDOW],
  stature: ['stature', STATURE],
  hold: ['hold', HOLD],
  orientation: ['orientation', ORIENTATION],
  run: ['run', RUN],
  jump: ['jump', JUMP],
  wallMoves: ['wallMoves', WALL],
  dash: ['dash', DASH],
  crouch: ['crouch', CROUCH],
  climb: ['climb', CLIMB],
  swim: ['swim', SWIM],
  cos: 'cos',
  sin: 'sin',
  hugsGround: 'hugsGround',
  isPlain: 'isPlain',
  blown: 'blown',
  floor: 'floor',
  floorSerial: 'floorSerial',
  meanY: null,
  gravityX: null,
  gravityY: null,
  weight: null,
  pushX: null,
  pushY: null,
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
