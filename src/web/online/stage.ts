import { View } from '../../canvas/index.ts';
import { GarabatoError } from '../../errors.ts';
import type { Session } from '../../net/index.ts';
import type { Controls } from '../shell/controls.ts';
import { Effects } from '../shell/effects.ts';
import { drawHints } from '../shell/hints.ts';
import { Sound, type SoundName } from '../shell/sound.ts';
import { drawNameTags } from './name-tags.ts';
import { ownPartOf } from './own-part.ts';

/** What each hero does all the time. From every player of a room, it would be only noise. */
const FOOTSTEPS: SoundName[] = ['jump', 'land', 'grip', 'dash'];
/** A hero that moves this many px in a frame has been put there, and the camera cuts to it. */
const LEAP = 200;

/** Effects follow the confirmed game, so that each comes once. Only one's own jump is heard early, from the prediction. */
export class RoomSound extends Sound {
  override play(name: SoundName, semitones?: number): void {
    if (!FOOTSTEPS.includes(name)) super.play(name, semitones);
  }

  playJump(): void {
    super.play('jump');
  }
}

/** One session being played on the canvas. */
export class Stage {
  readonly session: Session;
  readonly #view: View;
  readonly #controls: Controls;
  readonly #effects: Effects;
  readonly #usesAction: boolean;
  #last = { x: Number.NaN, y: Number.NaN };

  constructor(canvas: HTMLCanvasElement, session: Session, controls: Controls, sound: RoomSound, usesAction: boolean) {
    const { game, confirmedGame } = session;
    this.session = session;
    this.#controls = controls;
    this.#usesAction = usesAction;
    this.#effects = new Effects(sound);
    this.#effects.watch(confirmedGame);
    game.world.on('jump', ({ thing }) => thing === session.player && !session.replaying && sound.playJump());
    this.#view = new View(canvas, { world: game.world, level: game.level });
    const memberOf = (thing: unknown) => {
      const index = game.seats.find((seat) => seat.thing === thing)?.index;
      return session.members.find(({ seat }) => seat === index);
    };
    this.#view.colorOf = (thing) => memberOf(thing)?.color;
    this.#view.moodOf = (thing) => {
      const member = memberOf(thing);
      if (!member) return undefined;
      const hasWon = game.status === 'won' || session.round.finishes.some(({ seat }) => seat === member.seat);
      return hasWon ? 'happy' : game.status === 'lost' ? 'hurt' : undefined;
    };
    this.#view.underlay = (context) => drawHints(context, game.level.markers, controls.device);
    controls.showFor(ownPartOf(session), usesAction);
  }

  /** `pointer` is the mouse button or finger that is down on the level. */
  frame(seconds: number, pointer: PointerEvent | null): void {
    const { session } = this;
    const { game } = session;
    const view = this.#view;
    session.input = this.#controls.read();
    session.pointer = game.tool && pointer && view.toWorld(pointer);
    try {
      session.advance(seconds);
    } catch (error) {
      // It may have thrown on a wrong guess. If the host's does too, the session closes and says why.
      if (!(error instanceof GarabatoError && error.code === 'rule-failed')) throw error;
    }
    const { player } = session;
    if (view.level !== game.level) this.#controls.showFor(ownPartOf(session), this.#usesAction);
    if (player.alive) {
      if (view.level !== game.level || !(Math.hypot(player.x - this.#last.x, player.y - this.#last.y) < LEAP))
        view.camera.cut();
      this.#last = { x: player.x, y: player.y };
    }
    view.level = game.level;
    view.camera.target = player.alive ? player : null;
    view.outlineCuts = game.tool === 'spade';
    view.canvas.style.cursor = game.tool ? 'crosshair' : '';
    view.draw(seconds);
    this.#effects.draw(view.context, seconds);
    drawNameTags(view, session);
  }
}
