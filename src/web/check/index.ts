// `garabato check` in the page: C shows the problems over the level, and H has a ghost show the way.
import type { Point } from '../../geometry/point.ts';
import type { Shell } from '../shell/shell.ts';
import type { Stage } from '../shell/stage.ts';
import { Examination } from './examination.ts';
import { Ghost } from './ghost.ts';
import { drawProblems, drawReached, drawRoute } from './overlay.ts';
import { Panel, type Wording } from './panel.ts';

/** Ground that is being drawn on is checked again once it has been left alone for this many ms. */
const SETTLE = 400;

/** `watch` plays a replay. `watchSolution` plays the stored win of a level of the shell's list, which then needs no search. */
export function addChecking(shell: Shell, watch: (replay: Uint8Array) => void, watchSolution?: () => void): Checker {
  const checker = new Checker(shell, watch, watchSolution);
  const [check, showMe] = [() => checker.toggle(), () => checker.showMe()];
  shell.addKey('KeyC', check);
  shell.addKey('KeyH', showMe);
  shell.addItem({ label: 'Watch a solution', key: 'H', action: showMe, places: ['level'], small: true });
  shell.addItem({ label: 'Check', key: 'C', action: check, places: ['level', 'free'], small: true });
  shell.addItem({ label: 'Show me', key: 'H', action: showMe, places: ['free'], small: true });
  return checker;
}

const isAlive = ({ level, rules }: Stage): boolean =>
  Boolean(rules.options) || level.markers.some(({ picture }) => picture);

export class Checker {
  readonly #shell: Shell;
  readonly #watch: (replay: Uint8Array) => void;
  readonly #watchSolution: (() => void) | undefined;
  readonly #panel = new Panel({
    showMe: () => this.showMe(),
    close: () => this.#close(),
    lookAt: (place) => this.#lookAt(place),
  });
  /** Null while the panel is closed. */
  #examination: Examination | null = null;
  #ghost: Ghost | null = null;
  /** Whether the way has been asked for, which then holds for each save. */
  #wantsWay = false;
  /** Whether the player has left the controls alone since, so that the camera and the clock can go to the ghost. */
  #isWatching = false;
  #wasSteering = false;
  /** Of the ground as it was last seen, and the timer that waits for edits to end. */
  #revision = 0;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(shell: Shell, watch: (replay: Uint8Array) => void, watchSolution?: () => void) {
    this.#watch = watch;
    this.#shell = shell;
    this.#watchSolution = watchSolution;
    shell.layer.append(this.#panel.element);
    shell.on('level', (_, place) => {
      if (place !== 'free') this.#close();
      else if (this.#examination) this.#examine(true);
    });
    shell.on('draw', (_, seconds) => this.#frame(shell.stage as Stage, seconds));
    shell.root.addEventListener('pointerdown', ({ target }) => target === shell.stage?.view.canvas && this.#letGo());
  }

  get isOpen(): boolean {
    return this.#examination !== null;
  }

  /** Has the panel speak of other tools than an art tool's. Returns a function that stops it. */
  reword(wording: Wording): () => void {
    this.#panel.wording = wording;
    return () => {
      if (this.#panel.wording === wording) this.#panel.wording = null;
    };
  }

  toggle(): void {
    if (this.#examination) this.#close();
    else this.#examine(false);
  }

  showMe(): void {
    if (this.#shell.place === 'level') this.#watchSolution?.();
    else if (this.#examination?.isSeeking) this.#examination.stop();
    else this.#showWay();
  }

  #showWay(): void {
    if (!this.#examination || this.#examination.failure) this.#examine(false);
    const examination = this.#examination;
    if (!examination) return;
    // The key works on the menu after a win too.
    if (this.#shell.menu) this.#shell.restart();
    this.#letGo();
    this.#ghost = null;
    this.#wantsWay = this.#isWatching = true;
    if (!examination.solution || examination.deservesRetry) examination.search();
    this.#update();
  }

  #examine(isWatching: boolean): void {
    const { stage, place } = this.#shell;
    if (!stage || place === 'title') return;
    this.#drop();
    const { level, game } = stage;
    this.#revision = level.terrain.collider.revision;
    this.#examination = new Examination(
      level,
      game.player.kind === 'triangle' ? 'triangle' : 'runner',
      stage.rules,
      this.#update,
    );
    this.#isWatching = isWatching;
    if (this.#wantsWay) this.#examination.search();
    this.#update();
  }

  #close(): void {
    this.#drop();
    this.#wantsWay = false;
    this.#update();
  }

  #drop(): void {
    clearTimeout(this.#settling);
    this.#examination?.close();
    this.#examination = this.#ghost = null;
    this.#letGo();
  }

  readonly #update = (): void => {
    const examination = this.#examination;
    const { stage } = this.#shell;
    this.#panel.show(examination);
    if (!stage || !examination?.route || this.#ghost) return;
    this.#ghost = new Ghost(examination.hero, examination.route, stage.game.world.stepRate);
    if (!this.#isWatching) return;
    // A ghost opens no door and turns no wheel, so a drawing that is alive is shown being played.
    if (examination.replay && isAlive(stage)) {
      this.#watch(examination.replay);
      return;
    }
    // Lifts and enemies begin again, to be where the ghost met them.
    if (stage.game.status === 'playing') stage.carryOn(stage.level);
    else stage.start();
    stage.focus = this.#ghost;
    stage.view.camera.cut();
  };

  #lookAt({ x, y }: Point): void {
    const stage = this.#shell.stage as Stage;
    this.#isWatching = false;
    stage.show(null);
    stage.focus = { renderX: x, renderY: y, vx: 0, vy: 0 };
  }

  /** Gives the camera back to the player. */
  #letGo(): void {
    this.#isWatching = false;
    if (this.#shell.stage) this.#shell.stage.focus = null;
  }

  #frame(stage: Stage, seconds: number): void {
    const { level, game, view, replayViewer, shown } = stage;
    const { move, jump, down } = game.player.input;
    const isSteering = move !== 0 || jump || down;
    // A key that was already held is no wish to take over.
    if (isSteering && !this.#wasSteering) this.#letGo();
    this.#wasSteering = isSteering;
    if (!this.#examination) return;
    if (level.terrain.collider.revision !== this.#revision) {
      this.#revision = level.terrain.collider.revision;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#examine(false), SETTLE);
    }
    const { report, solution } = this.#examination;
    view.context.save();
    const room = stage.isInFirstRoom ? undefined : shown.room;
    if (solution) drawReached(view, solution.reached, room);
    if (this.#ghost && !replayViewer) {
      this.#ghost.advance(seconds);
      drawRoute(view, this.#ghost.route, solution?.nearest ?? null, room);
      if (room === undefined) view.drawGhost(this.#ghost.pose);
    }
    drawProblems(view, report?.problems ?? [], room);
    view.context.restore();
  }
}
