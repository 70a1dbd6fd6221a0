import { checkInteger, checkObject } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import type { Input } from '../types/input.ts';
import { withDefaults } from './bindings.ts';

/** In the order of the standard mapping, and named as on an Xbox pad. */
const BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'lb',
  'rb',
  'lt',
  'rt',
  'select',
  'start',
  'ls',
  'rs',
  'up',
  'down',
  'left',
  'right',
] as const;
/** A button of the standard mapping, named as on an Xbox pad. */
export type PadButton = (typeof BUTTONS)[number];

/** The buttons of each control. The left stick always moves, and is `up` and `down` too. */
export type PadBindings = Record<'left' | 'right' | 'jump' | 'down' | 'grip', PadButton[]> &
  Partial<Record<'up' | 'dash' | 'action', PadButton[]>>;

export interface GamepadOptions {
  /** Reads only the pad with this `Gamepad.index`: 0 for the first that was connected. Default: all of them. */
  index?: number;
}

const DEFAULT_BINDINGS: PadBindings = {
  left: ['left'],
  right: ['right'],
  jump: ['a'],
  down: ['down'],
  grip: ['x', 'lb', 'rb', 'lt'],
  up: ['up'],
  dash: ['rt'],
  action: ['b'],
};

/** A worn stick rests up to this share of the way out, and one that is pushed aslant reaches only the second. */
const DEAD_ZONE = 0.25;
const FULL_TILT = 0.8;
/** From this share of the way out, the left stick counts as the D-pad. */
const FLICK = 0.65;

/** Turns gamepads into a hero's `input`. All that are connected act as one, unless it is given an `index`. */
export class Gamepads {
  readonly bindings: PadBindings;
  /** The one pad that it reads, or null for all. */
  readonly index: number | null;
  /** What was down at the last call of `presses`. */
  #known = new Set<PadButton>();
  /** Down at `forget`, and not let go since. */
  #stale = new Set<PadButton>();

  constructor(bindings: Partial<PadBindings> = {}, options: GamepadOptions = {}) {
    const { index } = checkObject('The options', options, '{ index: 1 }');
    this.index = index === undefined ? null : checkInteger('index', index, 0, 255);
    this.bindings = withDefaults(DEFAULT_BINDINGS, bindings);
  }

  /** The controls now. */
  read(): Input {
    const held = buttonsDown(this.index);
    this.#stale = new Set([...this.#stale].filter((button) => held.has(button)));
    const any = (bound: PadButton[] = []): boolean => bound.some((button) => held.has(button));
    const { left, right, jump, down, grip, up, dash, action } = this.bindings;
    const anyFresh = (bound: PadButton[] = []): boolean => any(bound.filter((button) => !this.#stale.has(button)));
    const stick = this.stick('left');
    return {
      move: Number(any(right)) - Number(any(left)) || stick.x,
      jump: anyFresh(jump),
      down: any(down) || (stick.y > FLICK && stick.y > Math.abs(stick.x)),
      grip: any(grip),
      up: any(up) || (-stick.y > FLICK && -stick.y > Math.abs(stick.x)) || undefined,
      dash: anyFresh(dash) || undefined,
      action: anyFresh(action) || undefined,
    };
  }

  /** The `Gamepad.index` of each pad that it reads now. */
  get indices(): number[] {
    return connected(this.index).map(({ index }) => index);
  }

  /** From -1 to 1 each way, and exactly 0 at rest. */
  stick(side: 'left' | 'right'): Point {
    const tilt = (axis: number): number => {
      const [most = 0] = connected(this.index)
        .map(({ axes }) => axes[axis] || 0)
        .sort((a, b) => Math.abs(b) - Math.abs(a));
      const share = (Math.abs(most) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
      return share > 0 ? Math.sign(most) * Math.min(1, share) : 0;
    };
    const first = side === 'left' ? 0 : 2;
    return { x: tilt(first), y: tilt(first + 1) };
  }

  /** For menus: the buttons that have gone down since the last call. A flick of the left stick is the D-pad. */
  presses(): PadButton[] {
    const held = buttonsDown(this.index);
    const { x, y } = this.stick('left');
    if (Math.abs(x) > FLICK) held.add(x < 0 ? 'left' : 'right');
    else if (Math.abs(y) > FLICK) held.add(y < 0 ? 'up' : 'down');
    const fresh = [...held].filter((button) => !this.#known.has(button));
    this.#known = held;
    return fresh;
  }

  /** Call it when the game goes on after a menu, so that the press which closed the menu is no jump. */
  forget(): void {
    this.#stale = buttonsDown(this.index);
  }
}

/** A device with no standard mapping may be a wheel or a headset, whose axes rest anywhere. It is the last resort. */
function connected(index: number | null): Gamepad[] {
  try {
    const all = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    if (index !== null) return all.filter((pad) => pad.index === index);
    const standard = all.filter(({ mapping }) => mapping === 'standard');
    return standard.length > 0 ? standard : all;
  } catch {
    // A page that is not secure has no such call, and a frame may be forbidden it.
    return [];
  }
}

function buttonsDown(index: number | null): Set<PadButton> {
  return new Set(connected(index).flatMap(({ buttons }) => BUTTONS.filter((_, i) => buttons[i]?.pressed)));
}
