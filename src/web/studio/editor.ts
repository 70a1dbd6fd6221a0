import type { Game } from '../../game/index.ts';
import type { Checker } from '../check/index.ts';
import { element } from '../notices.ts';
import { isTyping, make } from '../shell/dom.ts';
import type { Shell } from '../shell/shell.ts';
import type { Stage } from '../shell/stage.ts';
import { complain } from './cards.ts';
import type { Coach } from './coach.ts';
import { type Commands, commandFor, commandsOf } from './commands.ts';
import { rewordProblem, rewordVerdict } from './cures.ts';
import type { Draft } from './draft.ts';
import { Easel } from './easel.ts';
import { redraw } from './jobs.ts';
import { KeyPointer } from './key-pointer.ts';
import { Kit, type Tool } from './kit.ts';
import { startOf } from './marker-notes.ts';
import type { OpenWork } from './open-work.ts';
import { cast } from './operations.ts';
import { drawOverlay } from './overlay.ts';
import { showRoles, showSettings } from './panels/cast.ts';
import { showHelp } from './panels/help.ts';
import { listenToPointers } from './pointers.ts';
import type { Role } from './roles.ts';
import { Toolbar } from './toolbar.ts';
import { levelsOf } from './work.ts';

export type EditorActions = Record<'games' | 'levels' | 'share' | 'save', () => void> & {
  changed(drafts: Draft[]): void;
  /** With `carryOn` the hero has walked there, and stays where it is. */
  turnTo(room: string, carryOn: boolean): void;
};

interface Setting {
  shell: Shell;
  checker: Checker;
  coach: Coach;
  actions: EditorActions;
}

/** In seconds: how long a remark is shown, and the longest that a win can take and still be no one's doing. */
const REMARK = 6;
const WALKOVER = 0.5;
/** The seconds of play for which a drawing's notes stay unfolded. */
const READING = 3;

function play(shell: Shell, open: OpenWork, carryOn: boolean): void {
  const { work, draft } = open;
  shell.playFree(draft.level, { title: work.title, carryOn, tool: false, rooms: open.roomsFrom(draft) });
  const { view } = shell.stage as Stage;
  view.redraw = draft.level.redraw ? (density) => redraw(draft.page, density) : null;
}

const versionOf = ({ level, page: { steps, done } }: Draft) => ({
  level,
  markers: level.markers,
  warnings: level.warnings,
  steps,
  done,
});

/** The open level of a work on the shell's stage, with the tools round it. */
export class Editor {
  readonly open: OpenWork;
  readonly #draft: Draft;
  readonly #shell: Shell;
  readonly #stage: Stage;
  readonly #coach: Coach;
  readonly #actions: EditorActions;
  readonly #easel: Easel;
  readonly #commands: Commands;
  readonly #toolbar: Toolbar;
  readonly #keyPointer: KeyPointer;
  readonly #toast = make('p', { className: 'toast', role: 'status' });
  readonly #closing = new AbortController();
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
  static open(setting: Setting, open: OpenWork, before: Editor | null, carryOn: boolean): Editor {
    before?.finishInput();
    const showedPage = before ? before.open.work.id === open.work.id && before.#easel.camera.showsPage : false;
    play(setting.shell, open, carryOn);
    before?.close();
    const editor = new Editor(setting, open, before ? before.#easel.kit : new Kit());
    if (showedPage) editor.#easel.camera.togglePage();
    return editor;
  }

  private constructor({ shell, checker, coach, actions }: Setting, open: OpenWork, kit: Kit) {
    const stage = shell.stage as Stage;
    const { signal } = this.#closing;
    const { work, draft } = open;
    this.open = open;
    this.#draft = draft;
    this.#shell = shell;
    this.#stage = stage;
    this.#coach = coach;
    this.#actions = actions;
    this.#known = versionOf(draft);
    stage.view.parallax = false;
    this.#easel = new Easel(draft, kit, stage, () => this.#catchUp());
    const [save, share] = [actions.save, actions.share].map((action) => () => this.#easel.change(action));
    this.#commands = commandsOf(this.#easel, stage, checker, {
      ...actions,
      save,
      share,
      help: () => showHelp(shell.root, this.#commands),
      roles: () => showRoles(shell.root, (role) => this.#cast(role)),
      settings: () => this.#showSettings(),
      cast: (role) => this.#cast(role),
    });
    this.#toolbar = new Toolbar(this.#easel, this.#commands);
    this.#keyPointer = new KeyPointer(this.#easel, stage.view.camera, signal);
    listenToPointers(this.#easel, stage.view, signal);
    // Ahead of the shell and the hero, so that a key does one thing.
    addEventListener('keydown', (event) => this.#pressKey(event), { signal, capture: true });
    // The browser moves the focus only after the tool has heard of the press.
    shell.root.addEventListener(
      'pointerdown',
      ({ target }) => target === document.activeElement || this.#toolbar.finishTyping(),
      { signal, capture: true },
    );
    const next = levelsOf(work)[levelsOf(work).indexOf(draft.page) + 1];
    const ends = [
      this.#showToolbar(),
      checker.reword({ problem: rewordProblem, verdict: rewordVerdict }),
      shell.on('draw', (context, seconds) => this.#frame(context, seconds)),
      next && shell.addItem({ label: 'Next level', action: () => actions.turnTo(next.room, false), places: ['free'] }),
      shell.addItem({ label: 'Share', action: share, places: ['free'] }),
    ];
    for (const end of ends) if (end) signal.addEventListener('abort', end);
  }

  /** Shows the whole page, with a tool in hand. */
  begin(tool: Tool): void {
    const { kit, camera } = this.#easel;
    kit.tool = tool;
    if (!camera.showsPage) camera.togglePage();
  }

  /** Makes the game anew. */
  play(carryOn: boolean): void {
    play(this.#shell, this.open, carryOn);
  }

  /** Ends a stroke that is being drawn, and takes a name that is being typed. */
  finishInput(): void {
    this.#toolbar.finishTyping();
    this.#easel.release();
  }

  close(): void {
    this.#easel.cancel();
    this.#closing.abort();
    this.#easel.camera.reset();
    this.#stage.frozen = false;
    this.#stage.view.parallax = true;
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
    layer.prepend(bar, this.#toast, this.#coach.element);
    observer.observe(bar);
    measure();
    return () => {
      observer.disconnect();
      root.classList.remove('in-studio');
      bar.remove();
      this.#toast.remove();
      this.#coach.element.remove();
    };
  }

  /** An exit leads at first to the next level, or from the last to the one before. */
  #cast(role: Role): void {
    const [easel, draft] = [this.#easel, this.#draft];
    const { selection } = easel;
    if (!selection) return;
    const others = this.open.drafts.filter((each) => each !== draft);
    const to = (others[this.open.drafts.indexOf(draft)] ?? others.at(-1))?.page.room;
    const { done } = draft.page;
    easel.operate(() => cast(draft, selection, role, role.word === 'exit' && to ? { to } : {}));
    if (draft.page.done === done) return;
    if (role.word === 'sign' || role.word === 'exit') this.#showSettings();
    if (role.becomes !== 'hero') return;
    this.open.shareHero(others);
    this.#actions.changed(others);
  }

  #showSettings(): void {
    const easel = this.#easel;
    if (easel.picked)
      showSettings(this.#shell.root, easel.picked, this.open.work, (given) => easel.setProperties(given));
  }

  /** The game feels the ground change by itself, but is made anew for other markers or scenery. */
  #catchUp(): void {
    const { level, page } = this.#draft;
    const known = this.#known;
    if (page.steps === known.steps && page.done === known.done) return;
    this.#known = versionOf(this.#draft);
    this.#actions.changed([this.#draft]);
    this.#overdrawn = this.#stage.game;
    if (level === known.level && level.markers === known.markers) return;
    const news = level.warnings.find(({ message }) => !known.warnings.some((old) => old.message === message));
    if (news) this.tell(news.message);
    try {
      this.play(startOf(level.markers) === startOf(known.markers));
    } catch (error) {
      complain(error);
    }
  }

  #frame(context: CanvasRenderingContext2D, seconds: number): void {
    const easel = this.#easel;
    const { dataset } = this.#shell.root;
    const { game, isInFirstRoom, replayViewer } = this.#stage;
    if (!isInFirstRoom && !replayViewer) {
      this.#actions.turnTo(game.room, true);
      return;
    }
    this.#watchGame();
    easel.camera.refit();
    this.#coach.frame(easel, seconds);
    this.#keyPointer.frame(seconds);
    this.#toolbar.update();
    if (dataset.tool !== easel.kit.tool) dataset.tool = easel.kit.tool;
    this.#toastLeft -= seconds;
    if (this.#toastLeft < 0) this.tell('', Infinity);
    // The notes lie over the level, and have been read by the time that it is drawn on, or has been played for a while.
    const { seconds: played, idle } = this.#stage;
    if (easel.isBusy || (idle === 0 && played > READING)) element('warnings').removeAttribute('open');
    if (!replayViewer) drawOverlay(context, easel);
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
    this.tell('The hero is on the goal, so the game is held still. Move the goal, and then press Still under More.');
  }

  #pressKey(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey, repeat } = event;
    const hasControl = ctrlKey || metaKey;
    if (altKey || (this.#shell.menu && !hasControl) || this.#shell.root.querySelector('dialog[open]')) return;
    const command = commandFor(this.#commands, event);
    if (command === this.#commands.save) this.#toolbar.finishTyping();
    else if (isTyping(event)) return;
    const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
    if (command) {
      event.stopPropagation();
      if (!repeat || command.isPossible) command.run();
    } else if (hasControl) return;
    else if (digit) this.#easel.kit.choose((Number(digit) + 9) % 10);
    else if (!this.#keyPointer.press(event)) return;
    event.preventDefault();
  }
}
