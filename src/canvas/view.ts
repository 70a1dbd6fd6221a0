import { checkFunction, checkNumber, checkObject, GarabatoError, invalid } from '../errors.ts';
import { gameOf } from '../game/game-world.ts';
import type { Game } from '../game/types.ts';
import type { Point } from '../geometry/point.ts';
import type { Level } from '../level/level.ts';
import type { Size } from '../terrain/pixels.ts';
import type { Thing } from '../types/thing.ts';
import type { AnyThing } from '../world/any-thing.ts';
import { World } from '../world/world.ts';
import { Acting, type Mood } from './acting.ts';
import { blinkAt, Cast, type DrawLists, stillScene } from './alive/cast.ts';
import { Cels } from './alive/cels.ts';
import { drawFigure } from './alive/draw-figure.ts';
import { drawSign } from './alive/draw-sign.ts';
import { type Figure, isDrawn, isWithin } from './alive/figure.ts';
import { Camera } from './camera.ts';
import { CutEdges } from './cut-edges.ts';
import { drawDebug, drawLegend } from './draw-debug.ts';
import { drawGhost, type Pose } from './draw-ghost.ts';
import { drawFastening, drawLink } from './draw-links.ts';
import { drawFlag } from './draw-props.ts';
import { drawRegion, drawThing, type Frame } from './draw-things.ts';
import { travelOf } from './parallax.ts';
import { COLORS, OUTLINE } from './pen.ts';
import { type Redraw, Scenery } from './scenery.ts';
import { Sprites } from './sprites.ts';

export interface ViewOptions {
  world: World;
  /** For its scenery and goals. Without it the terrain alone is drawn. */
  level?: Level | null;
  /** What the camera follows. Without it the whole level is in view. */
  follow?: Thing | null;
  /** Shows segments, normals, contacts, who sleeps, and each particle's current, previous and last good position. */
  debug?: boolean;
  /** A CSS colour for a thing, or undefined for its usual one. */
  colorOf?: (thing: AnyThing) => string | undefined;
  /** A function that draws a thing in place of its usual picture, or null to hide it, or undefined. */
  painterOf?: (thing: AnyThing) => Painter | null | undefined;
}

/** Draws one thing, in its turn among the others. The context is in level px, and is put back afterwards. */
export type Painter = (context: CanvasRenderingContext2D, thing: AnyThing) => void;

/** A frame, with what a View needs of it for a game's drawn things. */
type Take = Frame & { scene: DrawLists; game: Game | null; isCalm: boolean };

/** What lies beyond the edges of the picture. */
const DESK = '#e9e0cc';

/** Draws a World on a canvas, at the screen's own resolution. Size the canvas with CSS. */
export class View {
  readonly canvas: HTMLCanvasElement;
  /** After `draw` it is in level px, so a game can draw more of its own. */
  readonly context: CanvasRenderingContext2D;
  readonly camera = new Camera();
  world: World;
  level: Level | null;
  debug: boolean;
  colorOf: (thing: AnyThing) => string | undefined;
  painterOf: (thing: AnyThing) => Painter | null | undefined;
  /** The face that a triangle or a character makes, or undefined for its usual one. */
  moodOf: (thing: AnyThing) => Mood | undefined = () => undefined;
  /** Whether the words of the sign that a player is near are shown over it. */
  signs = true;
  /** With false, all scenery lies where it was drawn, as an editor needs. */
  parallax = true;
  /** Draws between the level and the things, in level px. */
  underlay: ((context: CanvasRenderingContext2D) => void) | null = null;
  /** Gives sharper pictures in place of the level's own `redraw`. It may take its time, in a worker say. */
  redraw: Redraw | null = null;
  /** Whether the edges that carving leaves get a line of ink. Each edit then costs a walk round all the outlines. */
  outlineCuts = false;
  readonly #cutEdges = new CutEdges();
  #scenery: Scenery | null = null;
  readonly #acting = new Acting();
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #sprites = new Sprites();
  readonly #cast = new Cast();
  readonly #cels = new Cels();

  constructor(canvas: HTMLCanvasElement, options: ViewOptions) {
    if (!(canvas instanceof HTMLCanvasElement)) throw invalid('canvas', 'a <canvas> element', canvas);
    const { world, level, follow, debug, colorOf, painterOf } = checkObject(
      'The options',
      options,
      '{ world, level, follow: player }',
    );
    if (!(world instanceof World)) throw invalid('world', 'a World', world);
    const context = canvas.getContext('2d');
    if (!context)
      throw new GarabatoError('no-context', 'The canvas is in use for WebGL or the like. Give the View its own.');
    this.canvas = canvas;
    this.context = context;
    this.world = world;
    this.level = level ?? null;
    this.camera.target = follow ?? null;
    this.debug = debug ?? false;
    this.colorOf = checkFunction('colorOf', colorOf ?? (() => undefined));
    this.painterOf = checkFunction('painterOf', painterOf ?? (() => undefined));
  }

  /** The place in the level under a pointer, mouse or touch, as it was last drawn. */
  toWorld(event: { clientX: number; clientY: number }): Point {
    const { clientX, clientY } = checkObject('event', event, 'a PointerEvent');
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    // A CSS transform scales the box, and not the canvas's own sizes.
    const [across, down] = [canvas.offsetWidth / box.width || 1, canvas.offsetHeight / box.height || 1];
    return this.camera.toWorld({
      x: (checkNumber('event.clientX', clientX) - box.left) * across - canvas.clientLeft,
      y: (checkNumber('event.clientY', clientY) - box.top) * down - canvas.clientTop,
    });
  }

  /** Draws one frame. `seconds` since the last one is for the camera's easing. */
  draw(seconds = 1 / 60): void {
    const { canvas, context, camera, world } = this;
    checkNumber('seconds', seconds, 0, Number.MAX_VALUE);
    const size = this.#fitCanvas();
    if (canvas.width === 0 || canvas.height === 0) return;
    const isCalm = this.#stillness.matches;
    // What only flutters and spins keeps still for those who ask for less motion.
    const time = isCalm ? 0 : world.time;
    camera.update(seconds, size, world.terrain, isCalm);
    const { bounds } = camera;
    const scale = camera.scale * devicePixelRatio;
    const [cos, sin] = [Math.cos(camera.angle), Math.sin(camera.angle)];
    const origin = camera.originAt(scale);
    const zoomTo = (factor: number): void =>
      context.setTransform(factor * cos, -factor * sin, factor * sin, factor * cos, origin.x, origin.y);
    const game = gameOf(world);
    // A game takes its players from room to room by itself.
    const level = this.level && game && game.rooms.length > 1 ? game.level : this.level;
    const scenery = this.#currentScenery(level);
    scenery?.update(camera.nearest * devicePixelRatio);
    this.#cels.begin(game?.level ?? level, camera.nearest * devicePixelRatio);
    const seen = { width: size.width / camera.scale, height: size.height / camera.scale };
    const travel = level?.scenery && this.parallax ? travelOf(level, camera, seen) : { x: 0, y: 0 };
    const scene = game ? this.#cast.sceneOf(game, isCalm) : stillScene(level);

    context.resetTransform();
    context.fillStyle = DESK;
    context.fillRect(0, 0, canvas.width, canvas.height);
    zoomTo(1);
    if (scenery) {
      context.fillStyle = scenery.paper;
      context.fillRect(0, 0, Math.round(scenery.terrain.width * scale), Math.round(scenery.terrain.height * scale));
      scenery.drawLayers(context, false, scale, bounds, travel);
    }
    const frame: Take = {
      scene,
      game,
      isCalm,
      time,
      actOf: (thing) => this.#acting.of(thing, world.time, this.moodOf(thing), isCalm),
      scale,
      bounds,
      colorOf: this.colorOf,
      spriteOf: (thing) => this.#sprites.of(thing, scenery?.sharp ?? null),
    };
    // Behind the ground, so that water need not be cut to fit its banks.
    zoomTo(scale);
    for (const thing of world.things)
      if (thing.kind === 'sensor' && !scene.dressed.has(thing) && this.painterOf(thing) === undefined)
        drawRegion(context, thing, frame);
    this.#drawFigures(scene.zones, frame);
    for (const thing of scene.submerged) this.#drawThing(thing as AnyThing, frame);
    this.#drawFigures([...scene.swimmers, ...scene.veils], frame);
    zoomTo(1);
    scenery?.ground.draw(context, scale, bounds);
    zoomTo(scale);
    if (this.outlineCuts && scenery) {
      Object.assign(context, { strokeStyle: COLORS.ink, lineWidth: OUTLINE, lineCap: 'round' });
      context.stroke(this.#cutEdges.of(scenery.terrain));
    }
    this.underlay?.(context);
    for (const marker of level?.markers ?? [])
      if (marker.kind === 'goal' && !isDrawn(marker)) drawFlag(context, marker, time);
    this.#drawThings(frame);
    zoomTo(1);
    scenery?.drawLayers(context, true, scale, bounds, travel);
    zoomTo(scale);
    if (this.signs && game) drawSign(context, game, bounds, camera.scale);
    if (!this.debug) return;
    drawDebug(context, world, camera);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    drawLegend(context, size.width);
    zoomTo(scale);
  }

  /** Draws the outline of a hero that is in no World. Call it in `underlay`, or after `draw`. */
  drawGhost(pose: Pose): void {
    drawGhost(this.context, checkObject('pose', pose, "{ kind: 'triangle', x, y, angle, facing }"));
  }

  /** Ropes and cloth go behind the rest, so that a hero is in front of what it holds. */
  #drawThings(frame: Take): void {
    const { context } = this;
    const { props, heroes, dressed, submerged } = frame.scene;
    const { links } = this.world;
    const things = submerged.size > 0 ? this.world.things.filter((thing) => !submerged.has(thing)) : this.world.things;
    const isBehind = ({ kind }: AnyThing): boolean => kind === 'rope' || kind === 'cloth';
    for (const link of links) drawLink(context, link);
    for (const thing of things) if (isBehind(thing)) this.#drawThing(thing, frame);
    this.#drawFigures(props, frame);
    for (const thing of things) if (!isBehind(thing)) this.#drawThing(thing, frame);
    this.#drawFigures(heroes, frame);
    // A drawn machine has its own pins.
    for (const link of links) if (link.length > 0 || !dressed.has(link.a)) drawFastening(context, link);
  }

  #drawThing(thing: AnyThing, frame: Take): void {
    const { context } = this;
    const painter = this.painterOf(thing);
    if (painter === null || (painter === undefined && frame.scene.dressed.has(thing))) return;
    if (painter !== undefined) checkFunction('What painterOf returns', painter);
    const { game } = frame;
    const isSafe = 'input' in thing && game?.status === 'playing' && (game.seatOf(thing)?.invincible ?? 0) > 0;
    if (!painter && !isSafe) {
      drawThing(context, thing, frame);
      return;
    }
    context.save();
    try {
      if (isSafe) context.globalAlpha = blinkAt(this.world.time, frame.isCalm);
      if (painter) painter(context, thing);
      else drawThing(context, thing, frame);
    } finally {
      context.restore();
    }
  }

  #drawFigures(figures: readonly Figure[], { bounds, scale }: Frame): void {
    for (const figure of figures) {
      const thing = figure.thing as AnyThing | null;
      if (!isWithin(figure, bounds) || (thing && this.painterOf(thing) !== undefined)) continue;
      drawFigure(this.context, figure, this.#cels.of(figure), scale);
    }
  }

  /** Gives the canvas a pixel for each of the screen's, and returns its size in CSS px. */
  #fitCanvas(): Size {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const wanted = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (width > 0 && height > 0 && (canvas.width !== wanted.width || canvas.height !== wanted.height)) {
      Object.assign(canvas, wanted);
      // A canvas that CSS does not size has just grown on the page too, and would grow again on every frame.
      if (canvas.clientWidth !== width) canvas.style.width = `${width}px`;
      if (canvas.clientHeight !== height) canvas.style.height = `${height}px`;
    }
    return { width: canvas.width / devicePixelRatio, height: canvas.height / devicePixelRatio };
  }

  #currentScenery(level: Level | null): Scenery | null {
    const { terrain } = this.world;
    const shown = this.#scenery;
    const redraw = level?.terrain === terrain ? (this.redraw ?? level.redraw ?? null) : null;
    if (terrain !== shown?.terrain || level !== shown?.level || redraw !== shown?.redraw)
      this.#scenery = terrain && new Scenery(terrain, level, redraw, shown);
    return this.#scenery;
  }
}
