// A player's controls as one step sees them: taking them down, and giving them back.
import type { Handle } from '../../bodies/handle.ts';
import type { Point } from '../../geometry/point.ts';
import type { Input } from '../../types/input.ts';
import type { Seat } from '../types.ts';

export interface StepInput extends Required<Input> {
  /** Jump has gone down since the last step. It may be up again already, or have been down before too. */
  press: boolean;
  /** The same for dash. */
  dashPress: boolean;
  /** Null in a game with no tool. */
  pointer: Point | null;
}

export const NO_INPUT: StepInput = {
  move: 0,
  jump: false,
  down: false,
  grip: false,
  up: false,
  dash: false,
  action: false,
  press: false,
  dashPress: false,
  pointer: null,
};

export function inputOf({ thing: player, pointer }: Seat, hasTool: boolean): StepInput {
  const { scene, row } = player as unknown as Handle;
  const controls = player.alive ? scene.controllers.get(row)?.controls : undefined;
  if (!controls) return NO_INPUT;
  const { move, jump, down, grip, up, dash, action, hasPress, hasDashPress } = controls;
  return {
    move,
    jump,
    down,
    grip,
    up,
    dash,
    action,
    press: hasPress,
    dashPress: hasDashPress,
    pointer: hasTool ? pointer : null,
  };
}

export function giveInput(seat: Seat, { press, dashPress, pointer, ...held }: StepInput): void {
  const player = seat.thing;
  seat.pointer = pointer;
  if (!player.alive) return;
  if (press) for (const jump of [false, true]) player.input.jump = jump;
  if (dashPress) for (const dash of [false, true]) player.input.dash = dash;
  Object.assign(player.input, held);
}

export const isSameInput = (a: StepInput, b: StepInput): boolean =>
  Object.is(a.move, b.move) &&
  a.jump === b.jump &&
  a.down === b.down &&
  a.grip === b.grip &&
  a.up === b.up &&
  a.dash === b.dash &&
  a.action === b.action &&
  a.dashPress === b.dashPress &&
  a.press === b.press &&
  a.pointer?.x === b.pointer?.x &&
  a.pointer?.y === b.pointer?.y;
