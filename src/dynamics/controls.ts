import { checkNumber, checkObject } from '../errors.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Input } from '../types/input.ts';

/** Gives a hero's `input` plain-looking fields, which can be spread and logged. All share one set of accessors. */
const CONTROLS = Symbol('controls');
type View = Input & { [CONTROLS]: Controls };
const ACCESSORS: PropertyDescriptorMap = {};
const AT_REST: Input = { move: 0, jump: false, down: false, grip: false };
const KEYS = ['move', 'jump', 'down', 'grip', 'up', 'dash', 'action'] as const;
for (const key of KEYS) {
  ACCESSORS[key] = {
    enumerable: true,
    get(this: View) {
      return this[CONTROLS].read(key);
    },
    set(this: View, value: never) {
      this[CONTROLS].write(key, value);
    },
  };
}

/** A hero's `input`. It remembers a press of jump or dash until a step has seen it. */
export class Controls {
  /** What the game reads and writes. It follows the object that was last assigned, and never changes that object. */
  readonly view = Object.defineProperties({}, { ...ACCESSORS, [CONTROLS]: { value: this } }) as Input;
  private readonly own: Input = { ...AT_REST };
  private followed: Partial<Input> = this.own;
  /** What `followed` held when a snapshot's inputs took its place. They stand until it holds something else. */
  private overruled: Partial<Input> | null = null;
  private wasHeld = false;
  private pressed = false;
  private wasDashHeld = false;
  private dashPressed = false;

  private get source(): Partial<Input> {
    const { followed, overruled } = this;
    return overruled && KEYS.every((key) => overruled[key] === followed[key]) ? this.own : followed;
  }

  read(key: keyof Input): Input[keyof Input] {
    return this.source[key] ?? AT_REST[key];
  }

  write(key: keyof Input, value: never): void {
    if (key === 'move') checkNumber('input.move', value);
    this.noticePresses();
    if (this.followed !== this.own) this.follow(Object.assign(this.own, { ...this.view }));
    this.own[key] = value;
    this.noticePresses();
  }

  assign(input: Input): void {
    if (input === this.view) return;
    checkNumber(
      'input.move',
      checkObject('input', input, '{ move: 1, jump: false, down: false, grip: false }').move ?? 0,
    );
    this.follow(input);
    this.noticePresses();
  }

  /** The game can change an assigned object behind the setters' back, so a step checks it before anything moves. */
  check(): void {
    checkNumber('input.move', this.source.move ?? 0);
    if (this.source === this.followed) this.overruled = null;
  }

  get move(): number {
    return clamp(this.source.move ?? 0, -1, 1);
  }

  get jump(): boolean {
    return Boolean(this.source.jump);
  }

  get down(): boolean {
    return Boolean(this.source.down);
  }

  get grip(): boolean {
    return Boolean(this.source.grip);
  }

  get up(): boolean {
    return Boolean(this.source.up);
  }

  get dash(): boolean {
    return Boolean(this.source.dash);
  }

  get action(): boolean {
    return Boolean(this.source.action);
  }

  /** By the controls that every hero has. Only a character has the others, and it never sleeps. */
  get isIdle(): boolean {
    const { move, jump, down, grip } = this.source;
    return !(move || jump || down || grip || this.pressed);
  }

  /** Whether jump has been pressed since the last `takePress`. */
  get hasPress(): boolean {
    return this.pressed || (this.jump && !this.wasHeld);
  }

  takePress(): boolean {
    const { hasPress } = this;
    this.wasHeld = this.jump;
    this.pressed = false;
    return hasPress;
  }

  /** The same for dash. */
  get hasDashPress(): boolean {
    return this.dashPressed || (this.dash && !this.wasDashHeld);
  }

  takeDashPress(): boolean {
    const { hasDashPress } = this;
    this.wasDashHeld = this.dash;
    this.dashPressed = false;
    return hasDashPress;
  }

  save() {
    const { jump, down, grip, up, dash, action, wasHeld, pressed, wasDashHeld, dashPressed } = this;
    const move = this.read('move') as number;
    return { move, jump, down, grip, up, dash, action, wasHeld, pressed, wasDashHeld, dashPressed };
  }

  load({ wasHeld, pressed, wasDashHeld, dashPressed, ...held }: ReturnType<Controls['save']>): void {
    const { followed, own } = this;
    for (const key of KEYS) own[key] = (held[key] || AT_REST[key]) as never;
    Object.assign(this, { wasHeld, pressed, wasDashHeld, dashPressed });
    this.overruled = followed === own ? null : Object.fromEntries(KEYS.map((key) => [key, followed[key]]));
  }

  private follow(input: Input): void {
    this.followed = input;
    this.overruled = null;
  }

  private noticePresses(): void {
    this.pressed ||= this.jump && !this.wasHeld;
    this.wasHeld = this.jump;
    this.dashPressed ||= this.dash && !this.wasDashHeld;
    this.wasDashHeld = this.dash;
  }
}
