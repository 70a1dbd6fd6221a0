import { checkNumber, checkObject } from '../errors.ts';
import { clamp } from '../geometry/scalar.ts';

/** The controls, as held now. */
export interface Input {
  /** From -1 to 1. For a triangle, +1 rolls clockwise. */
  move: number;
  jump: boolean;
  /** Drops through one-way ledges. */
  down: boolean;
  /** A triangle holds on to whatever it touches, walls and ceilings too. */
  grip: boolean;
}

/** A hero's `input`. It remembers a press of jump until a step has seen it. */
export class Controls {
  /** What the game reads and writes. It follows the object that was last assigned, and never changes that object. */
  readonly view: Input;
  private source: Partial<Input> = {};
  private wasHeld = false;
  private pressed = false;

  constructor() {
    const view = {} as Input;
    for (const key of ['move', 'jump', 'down', 'grip'] as const) {
      Object.defineProperty(view, key, {
        enumerable: true,
        get: () => this.source[key] ?? (key === 'move' ? 0 : false),
        set: (value: unknown) => {
          if (key === 'move') checkNumber('input.move', value);
          this.noticeJump();
          this.source = { ...view, [key]: value };
          this.noticeJump();
        },
      });
    }
    this.view = view;
  }

  assign(input: Input): void {
    if (input === this.view) return;
    checkNumber(
      'input.move',
      checkObject('input', input, '{ move: 1, jump: false, down: false, grip: false }').move ?? 0,
    );
    this.source = input;
    this.noticeJump();
  }

  /** The game can change an assigned object behind the setters' back, so a step checks it before anything moves. */
  check(): void {
    checkNumber('input.move', this.source.move ?? 0);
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

  /** Whether jump has been pressed since the last call. */
  takePress(): boolean {
    this.noticeJump();
    const { pressed } = this;
    this.pressed = false;
    return pressed;
  }

  private noticeJump(): void {
    this.pressed ||= this.jump && !this.wasHeld;
    this.wasHeld = this.jump;
  }
}
