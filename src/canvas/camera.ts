import type { Character } from '../controllers/character/types.ts';
import { type Bounds, boundsOf, type Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Size } from '../terrain/pixels.ts';
import type { Thing } from '../types/thing.ts';
import { boundsOfTargets, holding, LEAST_ROOM, ROOM, zoomToHold } from './framing.ts';

/** About how much of a large level is in view, in level px. */
const FIELD: Size = { width: 800, height: 600 };
/** A phone shows less, down to this much, rather than draw the level smaller than the zoom below. */
const LEAST_FIELD: Size = { width: 500, height: 440 };
const LEGIBLE_ZOOM = 0.875;
/** To make room under an inset it zooms out, but no further than this. */
const LEAST_INSET_ZOOM = 0.625;
/** It zooms in by up to this much more, if the level then fills the view. */
const MOST_STRETCH = 1.2;
/** An automatic zoom is a multiple of this, so that resizing a window seldom changes it. */
const ZOOM_STEP = 1 / 8;
const MAX_ZOOM = 4;
/** The seconds in which it closes two thirds of the way. Slower up and down, so that it does not bob with a jump. */
const LAG: Point = { x: 0.2, y: 0.3 };
/** For each px that the target goes across, the view leads it by this much more, up to a share of its own width. */
const LEAD_GAIN = 0.6;
const MOST_LEAD = 0.16;
/** Past this speed of falling, in px/s, it looks this many seconds further down, to show the landing. */
const PLUNGE = 420;
const LOOK_DOWN = 0.7;
/** Sky is worth more than soil: of the height that a view has beyond the least, this share is moved above the target. */
const HEADROOM = 0.35;
/** However fast it goes, the target stays within this share of the view from the centre. */
const LEASH = 0.38;
/** A target within this many px of the top or the left edge is partly beyond it. */
const BRINK = 20;
/** To show a box, it lets the target be this share of the view from the centre. It leaves this many px round the box. */
const REACH = 0.33;
const CLEARANCE = 6;

/** The seconds in which a view that turns closes two thirds of the way to its target's angle. */
const TURN_LAG = 0.25;
/** The same for the zoom, as targets part and meet. */
const ZOOM_LAG = 0.35;

/** What part of the world is in view. */
export class Camera {
  /** The place in the middle of the view. */
  x = 0;
  y = 0;
  /** What it follows. With null it stays where it is put. */
  target: Pick<Thing, 'renderX' | 'renderY' | 'vx' | 'vy'> | null = null;
  /** More to hold in view with the `target`, such as the other players. It zooms out as they part, and does not turn. */
  others: readonly Pick<Thing, 'renderX' | 'renderY' | 'vx' | 'vy'>[] = [];
  /** Whether the view turns, so that a character that it follows is always upright. It then ignores the level's edges. */
  turns = false;
  /** CSS px to a level px. With null it chooses by the sizes of the canvas and the level. */
  zoom: number | null = null;
  /**
   * Boxes in level px, such as signs. While one is beside the target, the view moves up or down to show it whole, unless
   * that would put the target near the edge.
   */
  keepInView: readonly Bounds[] = [];
  /** How many CSS px at the top of the canvas are covered, by a score say. `keepInView` stays below them. */
  topInset = 0;
  #scale = 1;
  #nearest = 1;
  /** The share of its usual zoom that it has, which is under 1 while it makes room for `others`. */
  #pullBack = 1;
  #angle = 0;
  #size: Size = { width: 0, height: 0 };
  #placed = false;
  /** How far ahead of the target it aims, in level px. It stays when the target stops. */
  #lead = 0;

  /** The zoom in use. */
  get scale(): number {
    return this.#scale;
  }

  /** @internal The zoom that it has with no `others`. Pictures are made sharp for this one. */
  get nearest(): number {
    return this.#nearest;
  }

  /** How far the view is turned clockwise, in radians. It is 0 unless it `turns`. */
  get angle(): number {
    return this.#angle;
  }

  /** The box round what is in view, in level px. */
  get bounds(): Bounds {
    const { width, height } = this.#size;
    return boundsOf([0, width].flatMap((x) => [0, height].map((y) => this.toWorld({ x, y }))));
  }

  /** From CSS px on the canvas, such as a pointer event's `offsetX` and `offsetY`. */
  toWorld({ x, y }: Point): Point {
    const offset = { x: (x - this.#size.width / 2) / this.#scale, y: (y - this.#size.height / 2) / this.#scale };
    const turned = turn(offset, this.#angle);
    return { x: this.x + turned.x, y: this.y + turned.y };
  }

  /**
   * @internal Where the level's corner is on a screen that has `scale` px to a level px. An upright view has it on a whole
   * px, or the pictures would blur and shimmer as the camera moves.
   */
  originAt(scale: number): Point {
    const { x, y } = turn(this.toWorld({ x: 0, y: 0 }), -this.#angle);
    const snap = this.#angle === 0 ? Math.round : Number;
    return { x: snap(-x * scale), y: snap(-y * scale) };
  }

  /** Goes straight to the target on the next update, without easing. */
  cut(): void {
    this.#placed = false;
    this.#lead = 0;
  }

  /** @internal A View calls this on each draw. `canvas` is in CSS px. A calm camera does not swing ahead. */
  update(seconds: number, canvas: Size, level: Size | null, isCalm = false): void {
    this.#size = canvas;
    const inset = this.keepInView.length > 0 ? this.topInset : 0;
    this.#nearest = this.zoom ?? chooseZoom(canvas, level, this.target !== null, inset);
    const { target } = this;
    const ease = (lag: number): number => (this.#placed ? 1 - Math.exp(-seconds / lag) : 1);
    const group = target && this.others.length > 0 ? boundsOfTargets([target, ...this.others]) : null;
    const shareFor = (room: number): number =>
      group ? Math.min(1, zoomToHold(group, room, canvas, level) / this.#nearest) : 1;
    const wanted = shareFor(ROOM);
    const eased = this.#pullBack + (wanted - this.#pullBack) * ease(ZOOM_LAG);
    this.#pullBack = Math.min(Math.abs(eased - wanted) < 1e-3 ? wanted : eased, shareFor(LEAST_ROOM));
    this.#scale = this.#nearest * this.#pullBack;
    const across = canvas.width / this.#scale;
    const down = canvas.height / this.#scale;
    const { kind, renderAngle } = (target ?? {}) as Partial<Character>;
    const tilt = kind === 'character' && !group ? (renderAngle ?? 0) : 0;
    const swing = Math.atan2(Math.sin(tilt - this.#angle), Math.cos(tilt - this.#angle));
    this.#angle = this.turns ? this.#angle + swing * ease(TURN_LAG) : 0;
    if (group) {
      const { left, top, right, bottom } = group;
      const x = this.x + (within((left + right) / 2, across, level?.width) - this.x) * ease(LAG.x);
      const y = this.y + (within((top + bottom) / 2, down, level?.height) - this.y) * ease(LAG.y);
      this.x = within(holding(x, across, left, right), across, level?.width);
      // Only the top is open: a player may jump above the picture.
      this.y = holding(
        within(y, down, level?.height),
        down,
        top,
        Math.min(bottom, (level?.height ?? Infinity) - LEAST_ROOM),
      );
    } else if (target) {
      // Ahead, above and below are the target's own.
      const velocity = turn({ x: target.vx, y: target.vy }, -tilt);
      const edges = this.turns ? null : level;
      const most = isCalm ? 0 : MOST_LEAD * across;
      this.#lead = clamp(this.#lead + LEAD_GAIN * velocity.x * seconds, -most, most);
      const headroom = HEADROOM * clamp(down - LEAST_FIELD.height, 0, FIELD.height - LEAST_FIELD.height);
      // Aiming where the target will be makes up for the easing.
      const lead = this.#lead + clamp(velocity.x * LAG.x, -most, most);
      const aim = turn({ x: lead, y: clamp((velocity.y - PLUNGE) * LOOK_DOWN, 0, down / 3) - headroom }, tilt);
      const restY = target.renderY - headroom * Math.cos(tilt);
      this.x += (within(target.renderX + aim.x, across, edges?.width) - this.x) * ease(LAG.x);
      const shift = this.turns ? 0 : this.#shiftToShow(within(restY, down, edges?.height), target, across, down);
      this.y += (within(target.renderY + aim.y, down, edges?.height) + shift - this.y) * ease(LAG.y);
      const least = Math.min(across, down);
      this.x = leashed(this.x, target.renderX, this.turns ? least : across, edges?.width);
      this.y = leashed(this.y, target.renderY, this.turns ? least : down, edges?.height);
    } else if (!this.#placed && this.x === 0 && this.y === 0) {
      this.x = (level?.width ?? across) / 2;
      this.y = (level?.height ?? down) / 2;
    }
    this.#placed = true;
  }

  /** How far down from `y` the view must be for `keepInView`. Of boxes that cannot all be shown, the nearest wins. */
  #shiftToShow(y: number, target: NonNullable<Camera['target']>, across: number, down: number): number {
    const distance = ({ left, right }: Bounds): number => Math.abs((left + right) / 2 - target.renderX);
    const beside = this.keepInView
      .filter(({ left, right }) => right > this.x - across / 2 && left < this.x + across / 2)
      .sort((a, b) => distance(b) - distance(a));
    const half = down / 2 - CLEARANCE;
    let shown = y;
    for (const { top, bottom } of beside) {
      const wanted = Math.min(Math.max(shown, bottom - half), top - this.topInset / this.#scale + half);
      if (Math.abs(wanted - target.renderY) <= REACH * down) shown = wanted;
    }
    return shown - y;
  }
}

function turn({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: y * cos + x * sin };
}

function chooseZoom(canvas: Size, level: Size | null, follows: boolean, inset: number): number {
  const toFit = ({ width, height }: Size): number => Math.min(canvas.width / width, canvas.height / height, MAX_ZOOM);
  if (!level) return 1;
  if (!follows) return toFit(level);
  const underInset = Math.max((canvas.height - inset) / LEAST_FIELD.height, LEAST_INSET_ZOOM);
  const wanted = Math.max(toFit(FIELD), Math.min(toFit(LEAST_FIELD), underInset, LEGIBLE_ZOOM));
  const fitting = Math.floor(toFit(level) / ZOOM_STEP);
  const filling = Math.max(canvas.width / level.width, canvas.height / level.height);
  const snug = filling <= MOST_STRETCH * wanted ? Math.ceil(filling / ZOOM_STEP) : 1;
  return Math.max(fitting, Math.ceil(wanted / ZOOM_STEP - 0.5), snug) * ZOOM_STEP;
}

/** Keeps a view inside the level, or centres a level that is smaller than the view. */
function within(centre: number, view: number, level: number | undefined): number {
  if (level === undefined) return centre;
  return view >= level ? level / 2 : clamp(centre, view / 2, level - view / 2);
}

/** The leash pulls the view past the level's edge only as far as the target itself is past it, or nearly so. */
function leashed(centre: number, target: number, view: number, level: number | undefined): number {
  const slack = LEASH * view;
  const near = clamp(centre, target - slack, target + slack);
  if (level === undefined) return near;
  const [first, last] = [within(0, view, level), within(level, view, level)];
  return clamp(near, Math.min(first, centre, first + 2 * (target - BRINK)), Math.max(last, centre));
}
