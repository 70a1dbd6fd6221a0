// The photo, with a handle on each corner of the sheet, and the hero at the size that it will be.
import type { Point } from '../../../geometry/point.ts';
import { clamp } from '../../../geometry/scalar.ts';
import type { Pixels } from '../../../terrain/pixels.ts';
import { make } from '../../shell/dom.ts';
import { type Corners, isSheet, turnCorners } from './corners.ts';
import type { Framing } from './scan.ts';
import { placeOnSheet, sheetSize } from './square.ts';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In CSS px: how far an arrow key moves a corner, and with Shift. */
const KEY_STEPS = { fine: 2, coarse: 16 };
/** A handle's side, in CSS px. No two may overlap. */
const HANDLE = 44;
/** In level px. */
const HERO = { side: 32, jump: 96 };

export class Frame {
  readonly #canvas = make('canvas');
  readonly #handles = NAMES.map((name, index) => this.#handleOf(name, index));
  readonly element = make('div', { className: 'photo-frame' }, this.#canvas, ...this.#handles);
  readonly #photo = make('canvas');
  /** In the photo as it is shown. */
  #corners: Corners;
  #quarters = 0;
  #side: number;

  constructor({ width, height, data }: Pixels, corners: Corners, side: number) {
    Object.assign(this.#photo, { width, height });
    const image = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
    this.#photo.getContext('2d')?.putImageData(image, 0, 0);
    this.#corners = corners;
    this.#side = side;
    this.#draw();
  }

  get framing(): Framing {
    return { corners: turnCorners(this.#corners, 4 - this.#quarters), quarters: this.#quarters, side: this.#side };
  }

  turn(): void {
    this.#quarters = (this.#quarters + 1) % 4;
    this.#corners = turnCorners(this.#corners, 1);
    this.#draw();
  }

  resize(side: number): void {
    this.#side = side;
    this.#draw();
  }

  #handleOf(name: string, index: number): HTMLElement {
    const handle = make('button', { type: 'button', className: 'photo-corner', ariaLabel: `${name} corner` });
    handle.onpointerdown = (down) => {
      const from = this.#corners[index];
      handle.setPointerCapture(down.pointerId);
      // By the distance moved, so that a finger beside the corner need not hide it.
      handle.onpointermove = ({ pointerId, clientX, clientY }) =>
        pointerId === down.pointerId &&
        this.#move(index, from, { x: clientX - down.clientX, y: clientY - down.clientY });
    };
    handle.addEventListener('lostpointercapture', () => Object.assign(handle, { onpointermove: null }));
    handle.onkeydown = (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const step = event.shiftKey ? KEY_STEPS.coarse : KEY_STEPS.fine;
      this.#move(index, this.#corners[index], { x: way.x * step, y: way.y * step });
    };
    return handle;
  }

  /** `by` is in CSS px. A corner stays where it was if it would fold the sheet, or come up against another. */
  #move(index: number, from: Point, by: Point): void {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const to = { x: clamp(from.x + by.x / width, 0, 1), y: clamp(from.y + by.y / height, 0, 1) };
    const roomAt = ({ x, y }: Point): number =>
      Math.min(
        ...this.#corners
          .toSpliced(index, 1)
          .map((other) => Math.max(Math.abs(other.x - x) * width, Math.abs(other.y - y) * height)),
      );
    const corners = this.#corners.with(index, to);
    if (!isSheet(corners) || roomAt(to) < Math.min(HANDLE, roomAt(this.#corners[index]))) return;
    this.#corners = corners;
    this.#draw();
  }

  #draw(): void {
    const [photo, corners] = [this.#photo, this.#corners];
    const [width, height] = this.#quarters % 2 ? [photo.height, photo.width] : [photo.width, photo.height];
    const context = Object.assign(this.#canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D;
    this.element.style.setProperty('--aspect', String(width / height));
    for (const [i, { x, y }] of corners.entries())
      Object.assign(this.#handles[i].style, { left: `${100 * x}%`, top: `${100 * y}%` });
    context.translate(width / 2, height / 2);
    context.rotate((this.#quarters * Math.PI) / 2);
    context.drawImage(photo, -photo.width / 2, -photo.height / 2);
    context.resetTransform();

    const pathOf = (points: Point[]): Path2D => new Path2D(`M${points.map(({ x, y }) => [x * width, y * height])}z`);
    const outside = pathOf(corners);
    outside.rect(0, 0, width, height);
    context.fillStyle = '#2b2d4288';
    context.fill(outside, 'evenodd');
    Object.assign(context, { strokeStyle: '#ff8c42', lineWidth: Math.max(width, height) / 250, lineJoin: 'round' });
    context.stroke(pathOf(corners));

    const level = sheetSize(corners, { width, height }, this.#side);
    const heroAt = (rise: number): Path2D =>
      pathOf(
        [
          [-0.5, 0],
          [0, -0.87],
          [0.5, 0],
        ].map(([x, y]) =>
          placeOnSheet(corners, {
            x: 0.5 + (x * HERO.side) / level.width,
            y: 0.5 + (y * HERO.side + HERO.jump / 2 - rise) / level.height,
          }),
        ),
      );
    Object.assign(context, { fillStyle: '#ff8c42', strokeStyle: '#2b2d42', lineWidth: context.lineWidth / 2 });
    for (const share of [0, 0.5, 1]) {
      context.globalAlpha = share === 0 ? 1 : 0.4;
      context.fill(heroAt(share * HERO.jump));
      context.stroke(heroAt(share * HERO.jump));
    }
  }
}
