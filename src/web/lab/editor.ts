// A meeting that the visitor arranges, with every rule's verdict and reason.

import { COLORS, type Context, paint, traceDisc, tracePath } from '../../canvas/pen.ts';
import type { Point } from '../../geometry/point.ts';
import { judgeStomp, STOMP_RULES } from '../../stomp/rules.ts';
import { make } from '../shell/dom.ts';
import { badge, reasonFor, SUMMARIES } from './explain.ts';
import { type Field, Fields, limited } from './fields.ts';
import type { Actor, Meeting, Role } from './situations.ts';
import { openSketch, sketchActor } from './sketch.ts';

/** In the order that they are drawn. */
const ROLES = ['enemy', 'player'] as const;

/** The height of the world in view, and its middle, in px. */
const SPAN = 116;
const CENTRE = { x: 0, y: 0 };
/** An arrow is this many px for the square root of its speed, so that slow and very fast both fit. */
const ARROW = 1;
/** How near a pointer must be to an arrow's dot, in px. */
const GRAB = 6;
/** A dot that would be within this many px of its body's middle waits beside the body, so that both can be dragged. */
const NEAREST_DOT = 7;

function dotOf({ x, y, vx, vy, width }: Actor, role: Role): Point & { isParked: boolean } {
  const speed = Math.hypot(vx, vy);
  const length = ARROW * Math.sqrt(speed);
  if (length < NEAREST_DOT)
    return { x: x + (role === 'player' ? -1 : 1) * (width / 2 + NEAREST_DOT), y, isParked: true };
  return { x: x + (vx * length) / speed, y: y + (vy * length) / speed, isParked: false };
}

export class Editor {
  readonly #canvas: HTMLCanvasElement;
  readonly #verdicts: HTMLElement;
  readonly #actors: Meeting;
  readonly #fields: Fields;
  /** What each finger, or the mouse, drags. */
  readonly #drags = new Map<number, (to: Point) => void>();

  constructor(canvas: HTMLCanvasElement, fields: HTMLElement, verdicts: HTMLElement, first: Meeting) {
    this.#canvas = canvas;
    this.#verdicts = verdicts;
    this.#actors = { player: { ...first.player }, enemy: { ...first.enemy } };
    this.#fields = new Fields(fields, this.#actors, () => this.#judge());
    this.show(first);
    canvas.onpointerdown = (event) => {
      const drag = event.button === 0 && this.#grab(this.#placeOf(event));
      if (!drag) return;
      this.#drags.set(event.pointerId, drag);
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      const drag = this.#drags.get(event.pointerId);
      drag?.(this.#placeOf(event));
      canvas.style.cursor = drag ? 'grabbing' : this.#grab(this.#placeOf(event)) ? 'grab' : '';
    };
    canvas.onlostpointercapture = ({ pointerId }) => this.#drags.delete(pointerId);
  }

  show(meeting: Meeting): void {
    for (const role of ROLES) Object.assign(this.#actors[role], meeting[role]);
    this.#fields.update();
    this.#judge();
  }

  draw(time: number): void {
    const context = openSketch(this.#canvas, CENTRE, SPAN);
    for (const role of ROLES) {
      const actor = this.#actors[role];
      sketchActor(context, actor, role, time);
      outline(context, actor, []);
      outline(context, { ...actor, x: actor.x - actor.vx / 60, y: actor.y - actor.vy / 60 }, [1.5, 1.5]);
    }
    for (const role of ROLES) {
      const dot = dotOf(this.#actors[role], role);
      tracePath(context, [this.#actors[role], dot]);
      if (!dot.isParked) paint(context, null, 1);
      traceDisc(context, dot.x, dot.y, 2.6);
      paint(context, role === 'player' ? COLORS.grip : COLORS.body, 0.8);
    }
  }

  #placeOf({ offsetX, offsetY }: PointerEvent): Point {
    const { clientWidth, clientHeight } = this.#canvas;
    const scale = SPAN / clientHeight;
    return { x: CENTRE.x + (offsetX - clientWidth / 2) * scale, y: CENTRE.y + (offsetY - clientHeight / 2) * scale };
  }

  /** What dragging from a place would do. Where things overlap, it takes the nearest dot or middle. */
  #grab(from: Point): ((to: Point) => void) | null {
    const roles = ROLES.toReversed();
    const actors = roles.map((role) => this.#actors[role]);
    const distanceTo = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
    // One body's dot may lie near the other's middle.
    const reach = Math.min(GRAB, ...actors.map(distanceTo));
    const aimed = actors.find((actor, i) => distanceTo(dotOf(actor, roles[i])) <= reach);
    if (aimed) {
      return ({ x, y }) => {
        const scale = Math.hypot(x - aimed.x, y - aimed.y) / (ARROW * ARROW);
        const tens = (speed: number): number => 10 * Math.round(speed / 10);
        this.#change(aimed, { vx: tens((x - aimed.x) * scale), vy: tens((y - aimed.y) * scale) });
      };
    }
    const [held] = actors
      .filter(({ x, y, width, height }) => Math.abs(from.x - x) < width / 2 && Math.abs(from.y - y) < height / 2)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    if (!held) return null;
    const [dx, dy] = [held.x - from.x, held.y - from.y];
    return ({ x, y }) => this.#change(held, { x: Math.round(x + dx), y: Math.round(y + dy) });
  }

  #change(actor: Actor, values: Partial<Record<Field, number>>): void {
    for (const [field, value] of Object.entries(values) as [Field, number][]) actor[field] = limited(field, value);
    this.show(this.#actors);
  }

  #judge(): void {
    const { player, enemy } = this.#actors;
    const touching =
      Math.abs(player.x - enemy.x) < (player.width + enemy.width) / 2 &&
      Math.abs(player.y - enemy.y) < (player.height + enemy.height) / 2;
    const items = STOMP_RULES.map((rule) => {
      const question = make('span', {}, make('code', {}, rule), `: ${SUMMARIES[rule]}`);
      const reason = make(
        'small',
        {},
        touching ? reasonFor(rule, player, enemy) : 'Drag them together: they do not overlap.',
      );
      return make(
        'li',
        { className: 'card' },
        badge(touching ? judgeStomp(player, enemy, { rule }) : null),
        question,
        reason,
      );
    });
    this.#verdicts.replaceChildren(...items);
  }
}

function outline(context: Context, { x, y, width, height }: Actor, dashes: number[]): void {
  context.setLineDash(dashes);
  context.beginPath();
  context.rect(x - width / 2, y - height / 2, width, height);
  paint(context, null, 0.35);
  context.setLineDash([]);
}
