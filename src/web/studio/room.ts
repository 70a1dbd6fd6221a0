import type { Game } from '../../game/index.ts';
import { element } from '../notices.ts';
import { isTyping, make } from '../shell/dom.ts';
import type { Shell } from '../shell/shell.ts';
import type { Stage } from '../shell/stage.ts';
import { complain } from './cards.ts';
import { type Commands, commandFor, commandsOf } from './commands.ts';
import type { Draft } from './draft.ts';
import { Easel } from './easel.ts';
import { redraw } from './jobs.ts';
import { KeyPointer } from './key-pointer.ts';
import { Kit } from './kit.ts';
import { startOf } from './marker-notes.ts';
import { drawOverlay } from './overlay.ts';
import { showHelp } from './panels.ts';
import { listenToPointers } from './pointers.ts';
import { Toolbar } from './toolbar.ts';
import { titleOf } from './work.ts';

type Actions = Record<'drawings' | 'save' | 'changed', () => void>;

/** In seconds: how long a remark is shown, and the longest that a win can take and still be no one's doing. */
const REMARK = 6;
const WALKOVER = 0.5;
/** The seconds of play for which a drawing's notes stay unfolded. */
const READING = 3;

const play = (shell: Shell, { level, work }: Draft, carryOn: boolean): void =>
  shell.playFree(level, { title: titleOf(work), carryOn, tool: false });

const versionOf = ({ level: { markers, warnings }, work: { steps, done } }: Draft) => ({
  markers,
  warnings,
  steps,
  done,
});

/** One draft on the shell's stage, with the tools round it. */
export class Room {
  readonly draft: Draft;
  readonly #shell: Shell;
  readonly #stage: Stage;
  readonly #actions: Actions;
  readonly #easel: Easel;
  readonly #commands: Commands;
  readonly #toolbar: Toolbar;
  readonly #keyPointer: KeyPointer;
  readonly #toast = make('p', { className: 'toast', role: 'status' });
  readonly #closing = new AbortController();
  readonly #redraw: Stage['view']['redraw'];
  /** The draft as the game and the storage last heard of it. */
  #known: ReturnType<typeof versionOf>;
  /** The game as it was on the last frame. */
  #seen: Pick<Game, 'world' | 'player' | 'status'> | null = null;
  /** What the camera was last asked to show in place of the hero. */
  #focus: Stage['focus'] = null;
  /** The game under which the ground was last changed. Its recording cannot be played back. */
  #overdrawn: Game | null = null;
  #toastLeft = 0;

  /** Takes the place of `before`, and keeps its tools. If the markers are at fault this throws, and nothing changes. */
  static open(shell: Shell, draft: Draft, actions: Actions, before: Room | null): Room {
    if (before) {
      before.#toolbar.finishTyping();
      before.#easel.release();
    }
    play(shell, draft, false);
    before?.close();
    return new Room(shell, draft, actions, before ? before.#easel.kit : new Kit());
  }

  private constructor(shell: Shell, draft: Draft, actions: Actions, kit: Kit) {
    const stage = shell.stage as Stage;
    const { signal } = this.#closing;
    const { level, work } = draft;
    this.draft = draft;
    this.#shell = shell;
    this.#stage = stage;
    this.#actions = actions;
    this.#known = versionOf(draft);
    this.#redraw = stage.view.redraw = level.redraw ? (density) => redraw(work, density) : null;
    kit.picked = null;
    this.#easel = new Easel(draft, kit, stage, () => this.#catchUp());
    const save = (): void => this.#easel.change(actions.save);
    this.#commands = commandsOf(this.#easel, stage, {
      ...actions,
      save,
      help: () => showHelp(shell.root, this.#commands),
    });
    this.#toolbar = new Toolbar(this.#easel, this.#commands);
    this.#keyPointer = new KeyPointer(this.#easel, stage.view.camera, signal);
    listenToPointers(this.#easel, stage.view, signal);
    addEventListener('keydown', (event) => this.#pressKey(event), { signal });
    // The browser moves the focus only after the tool has heard of the press.
    shell.root.addEventListener(
      'pointerdown',
      ({ target }) => target === document.activeElement || this.#toolbar.finishTyping(),
      { signal, capture: true },
    );
    const ends = [
      this.#showToolbar(),
      shell.on('draw', (context, seconds) => this.#frame(context, seconds)),
      shell.addItem({ label: 'Save as SVG', action: save, places: ['free'] }),
    ];
    for (const end of ends) signal.addEventListener('abort', end);
  }

  close(): void {
    this.#easel.cancel();
    this.#closing.abort();
    this.#easel.camera.reset();
    this.#stage.frozen = false;
  }

  /** A passing remark. */
  tell(text: string, seconds = REMARK): void {
    this.#toast.textContent = text;
    this.#toastLeft = seconds;
  }

  /** Returns a function that takes it away. */
  #showToolbar(): () => void {
    const { root, layer } = this.#shell;
    const bar = this.#toolbar.element;
    const measure = (): void => root.style.setProperty('--bar', `${bar.offsetHeight}px`);
    const observer = new ResizeObserver(measure);
    root.classList.add('in-studio');
    layer.prepend(bar, this.#toast);
    observer.observe(bar);
    measure();
    return () => {
      observer.disconnect();
      root.classList.remove('in-studio');
      bar.remove();
      this.#toast.remove();
    };
  }

  /** The game feels the ground change by itself, but is made anew for other markers. */
  #catchUp(): void {
    const { level, work } = this.draft;
    const known = this.#known;
    if (work.steps === known.steps && work.done === known.done) return;
    this.#known = versionOf(this.draft);
    this.#actions.changed();
    this.#overdrawn = this.#stage.game;
    if (level.markers === known.markers) return;
    const news = level.warnings.find(({ message }) => !known.warnings.some((old) => old.message === message));
    if (news) this.tell(news.message);
    try {
      play(this.#shell, this.draft, startOf(level.markers) === startOf(known.markers));
      this.#stage.view.redraw = this.#redraw;
    } catch (error) {
      complain(error);
    }
  }

  #frame(context: CanvasRenderingContext2D, seconds: number): void {
    const easel = this.#easel;
    const { dataset } = this.#shell.root;
    this.#watchGame();
    this.#keyPointer.frame(seconds);
    this.#toolbar.update();
    if (dataset.tool !== easel.kit.tool) dataset.tool = easel.kit.tool;
    this.#toastLeft -= seconds;
    if (this.#toastLeft < 0) this.tell('', Infinity);
    // The notes lie over the level, and have been read by the time that it is drawn on, or has been played for a while.
    const { seconds: played, idle } = this.#stage;
    if (easel.isBusy || (idle === 0 && played > READING)) element('warnings').removeAttribute('open');
    if (!this.#stage.replayViewer) drawOverlay(context, easel);
  }

  #watchGame(): void {
    const [stage, easel, seen] = [this.#stage, this.#easel, this.#seen];
    const { world, player, status } = stage.game;
    this.#seen = { world, player, status };
    const hasRestarted = world === seen?.world && player !== seen.player;
    // The camera has cut to the hero, and would drag a line across the level.
    if (this.#shell.menu || (hasRestarted && !stage.roaming)) easel.release();
    const isSteered = !stage.frozen && (player.input.move !== 0 || player.input.jump);
    const isCalled = stage.focus !== null && stage.focus !== this.#focus;
    this.#focus = stage.focus;
    if (isSteered || isCalled || stage.replayViewer || (hasRestarted && seen.status === 'playing'))
      easel.camera.follow();
    if (hasRestarted && stage.game === this.#overdrawn && !stage.game.atCheckpoint) stage.start();
    if (status !== 'won' || world.time > WALKOVER) return;
    // Its menu would come up again and again, over the tools that could move the goal.
    stage.start();
    stage.frozen = true;
    this.tell('The hero is on the goal, so the game is held still. The hourglass lets it go on.');
  }

  #pressKey(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey, repeat } = event;
    const hasControl = ctrlKey || metaKey;
    if (altKey || (this.#shell.menu && !hasControl)) return;
    const command = commandFor(this.#commands, event);
    if (command === this.#commands.save) this.#toolbar.finishTyping();
    else if (isTyping(event)) return;
    const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
    if (command) {
      if (!repeat || command.isPossible) command.run();
    } else if (hasControl) return;
    else if (digit) this.#easel.kit.choose((Number(digit) + 9) % 10);
    else if (!this.#keyPointer.press(event)) return;
    event.preventDefault();
  }
}
