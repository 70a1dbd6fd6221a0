import type { Character } from '../controllers/character/types.ts';
import { checkChoice, invalid } from '../errors.ts';
import type { Input } from '../types/input.ts';
import type { Triangle } from '../types/thing.ts';
import { COLORS } from './pen.ts';
import { preventFlings } from './taps.ts';
import { usableControls } from './usable-controls.ts';

/** One of the buttons. */
export type TouchControl = 'left' | 'right' | 'jump' | 'down' | 'grip' | 'up' | 'dash' | 'action';

/** Each button's place from a lower corner and its size, in CSS px, and its picture in a box of 24. */
const BUTTONS: Record<TouchControl, { side: 'left' | 'right'; x: number; y: number; size: number; path: string }> = {
  left: { side: 'left', x: 14, y: 22, size: 68, path: 'M15 5 7 12l8 7' },
  right: { side: 'left', x: 94, y: 22, size: 68, path: 'm9 5 8 7-8 7' },
  jump: { side: 'right', x: 14, y: 22, size: 78, path: 'm5 12 7-7 7 7M12 6v14' },
  grip: {
    side: 'right',
    x: 100,
    y: 22,
    size: 64,
    path: 'M8 13V6m3 5V4m3 7V5m3 7V8m0 4c0 6-2 8-5 8s-5-3-8-8',
  },
  down: { side: 'right', x: 28, y: 122, size: 48, path: 'm6 9 6 7 6-7' },
  up: { side: 'left', x: 62, y: 100, size: 52, path: 'm6 15 6-7 6 7' },
  dash: { side: 'right', x: 92, y: 106, size: 56, path: 'm5 6 6 6-6 6m8-12 6 6-6 6' },
  action: { side: 'right', x: 28, y: 186, size: 48, path: 'M12 4v10m0 5v1' },
};
const CONTROLS = Object.keys(BUTTONS) as TouchControl[];
/** Those that it starts with. The others join the page when they are first shown. */
const USUAL: TouchControl[] = ['left', 'right', 'jump', 'grip', 'down'];
/** Where down is when there is no grip. */
const LOW_DOWN = { x: 100, y: 32 };
/** A thumb presses a button from this many px outside it, so one between jump and grip presses both. */
const REACH = 10;
/** In a parent that is narrower than this many px the buttons shrink, or the two thumbs' would meet. */
const FULL_WIDTH = 346;
const SVG = 'http://www.w3.org/2000/svg';

const fitted = (px: number): string => `min(${px}px,${(100 * px) / FULL_WIDTH}cqw)`;

/** Buttons for two thumbs in the lower corners of an element, as a hero's `input`. A thumb may slide between them. */
export class TouchButtons {
  /** Covers the parent, and lets through every touch that is not on a button. */
  readonly element = document.createElement('div');
  readonly buttons = {} as Record<TouchControl, HTMLElement>;
  /** What each finger is on. */
  readonly #held = new Map<number, TouchControl[]>();
  /** Pressed since the last read, and perhaps released again. */
  readonly #tapped = new Set<TouchControl>();

  constructor(parent: HTMLElement) {
    if (!(parent instanceof HTMLElement)) throw invalid('parent', 'an element, such as document.body', parent);
    const { element } = this;
    element.style.cssText =
      'position:absolute;inset:0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);' +
      'container-type:inline-size;pointer-events:none;-webkit-user-select:none;user-select:none';
    for (const control of CONTROLS) this.buttons[control] = makeButton(control);
    this.showOnly(USUAL);
    element.onpointerdown = (event) => {
      event.preventDefault();
      (event.target as Element).setPointerCapture(event.pointerId);
      this.#place(event);
    };
    element.addEventListener('pointermove', (event) => this.#held.has(event.pointerId) && this.#place(event));
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      element.addEventListener(type, ({ pointerId }) => {
        this.#held.delete(pointerId);
        this.#show();
      });
    }
    element.oncontextmenu = (event) => event.preventDefault();
    preventFlings(element);
    this.#show();
    parent.append(element);
  }

  /** Shows these buttons and hides the others. Without grip, down takes its place beside jump. */
  showOnly(controls: readonly TouchControl[]): void {
    if (!Array.isArray(controls)) throw invalid('controls', "a list, such as ['left', 'right']", controls);
    for (const control of controls) checkChoice('A control', control, CONTROLS);
    for (const control of CONTROLS) {
      const button = this.buttons[control];
      button.hidden = !controls.includes(control);
      if (!button.hidden && !button.parentNode) this.element.append(button);
    }
    const { x, y } = controls.includes('grip') ? BUTTONS.down : LOW_DOWN;
    Object.assign(this.buttons.down.style, { right: fitted(x), bottom: `${y}px` });
  }

  /** Shows only the buttons that a hero has a use for in its World as that is now, and any `others`, such as `action`. */
  showFor(hero: Triangle | Character, others: readonly TouchControl[] = []): void {
    if (!Array.isArray(others)) throw invalid('others', "a list, such as ['action']", others);
    this.showOnly(['left', 'right', ...usableControls(hero), ...others]);
  }

  /** The controls now. Call it once a step, in `beforeStep`: a tap between two calls then counts for one step. */
  read(): Input {
    const controls = [...this.#tapped, ...[...this.#held.values()].flat()];
    this.#tapped.clear();
    const way = controls.findLast((control) => control === 'left' || control === 'right');
    return {
      move: way === undefined ? 0 : way === 'left' ? -1 : 1,
      jump: controls.includes('jump'),
      down: controls.includes('down'),
      grip: controls.includes('grip'),
      up: controls.includes('up') || undefined,
      dash: controls.includes('dash') || undefined,
      action: controls.includes('action') || undefined,
    };
  }

  /** Drops the taps that no `read` has seen. */
  forget(): void {
    this.#tapped.clear();
  }

  /** Takes the buttons off the page. */
  dispose(): void {
    this.element.remove();
    this.#held.clear();
  }

  #place({ pointerId, clientX, clientY }: PointerEvent): void {
    const before = this.#held.get(pointerId) ?? [];
    const under = CONTROLS.filter((control) => !this.buttons[control].hidden)
      .map((control) => {
        const { x, y, width } = this.buttons[control].getBoundingClientRect();
        return { control, gap: Math.hypot(clientX - x - width / 2, clientY - y - width / 2) - width / 2 };
      })
      .filter(({ gap }) => gap < REACH)
      .sort((a, b) => b.gap - a.gap)
      .map(({ control }) => control);
    // A thumb cannot see where it is, so one that drifts off the buttons holds what it held.
    if (under.length === 0 && before.length > 0) return;
    for (const control of under) if (!before.includes(control)) this.#tapped.add(control);
    this.#held.set(pointerId, under);
    this.#show();
  }

  #show(): void {
    const held = [...this.#held.values()].flat();
    for (const [control, { style }] of Object.entries(this.buttons))
      style.background = held.includes(control as TouchControl) ? `${COLORS.hero}dd` : `${COLORS.paper}99`;
  }
}

function makeButton(control: TouchControl): HTMLElement {
  const { side, x, y, size, path } = BUTTONS[control];
  const button = document.createElement('div');
  button.dataset.control = control;
  button.style.cssText =
    `position:absolute;${side}:${fitted(x)};bottom:${y}px;width:${fitted(size)};height:${fitted(size)};` +
    `box-sizing:border-box;border:2px solid ${COLORS.ink};border-radius:52% 48% 50% 47%/48% 53% 47% 52%;pointer-events:auto;touch-action:none`;
  const picture = button.appendChild(document.createElementNS(SVG, 'svg'));
  picture.setAttribute('viewBox', '-8 -8 40 40');
  picture.style.cssText = `display:block;fill:none;stroke:${COLORS.ink};stroke-width:2;stroke-linecap:round;stroke-linejoin:round`;
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return button;
}
