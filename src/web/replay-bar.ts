// The controls of a replay, by pointer and by keyboard, and its way to and from a file.
import { Playback } from '../game/index.ts';
import { GarabatoError } from '../index.ts';
import { bytesOf, download } from './files.ts';
import { element, say, setText } from './notices.ts';
import { WHY_IT_DIFFERS } from './protocol.ts';
import { ReplayViewer } from './replay-viewer.ts';
import { isTyping, make } from './shell/dom.ts';
import { lettered } from './shell/lettering.ts';
import { button } from './shell/menu.ts';
import type { Shell } from './shell/shell.ts';

/** How far Shift and an arrow go, in seconds. */
const LEAP = 1;

const KEYS = {
  Space: 'pause',
  '← →': 'a step, or with Shift a second',
  'Home End': '',
  R: 'restart',
  S: 'save',
  Esc: 'back to the game',
};

type Actions = Record<'toggle' | 'back' | 'forward' | 'save' | 'watch', () => void>;

/** Plays the replay that `get` gives, or says why it cannot. */
type ShowReplay = (get: () => Promise<Uint8Array>, name?: string) => Promise<void>;

export function listenForReplays(shell: Shell): ShowReplay {
  const replayViewer = (): ReplayViewer | null =>
    shell.stage?.replayViewer instanceof ReplayViewer ? shell.stage.replayViewer : null;
  const goBy = (steps: number): void => replayViewer()?.goTo((replayViewer()?.position ?? 0) + steps);
  /** If it is refused this throws, and nothing changes. */
  const watch = (bytes: Uint8Array, name?: string, isOwn = false): void => {
    const { stage } = shell;
    if (!stage) return;
    const [began, options] = stage.setting;
    stage.show(new ReplayViewer(new Playback(isOwn ? began : stage.level, bytes, { ...options, name }), bytes));
    shell.resume();
    say('replay-error');
  };
  const watchOwn = (): void => {
    try {
      if (shell.stage) watch(shell.stage.game.replay(), undefined, true);
    } catch (error) {
      const isOverdrawn = error instanceof GarabatoError && error.code === 'wrong-level';
      if (!isOverdrawn) throw error;
      say(
        'replay-error',
        'The ground has been drawn on since this run began. Start again for a run that can be replayed.',
      );
    }
  };
  const actions: Actions = {
    watch: () => (replayViewer() ? shell.stage?.show(null) : watchOwn()),
    toggle: () => replayViewer()?.toggle(),
    back: () => goBy(-1),
    forward: () => goBy(1),
    save: () => {
      const bytes = replayViewer()?.bytes as BlobPart | undefined;
      if (bytes)
        download(
          new Blob([bytes], { type: 'application/octet-stream' }),
          `${shell.title.replace(/\.\w{2,8}$/, '')}.replay`,
        );
    },
  };
  const show: ShowReplay = async (get, name) => {
    const level = shell.stage?.level;
    try {
      const bytes = await get();
      if (shell.stage?.level === level) watch(bytes, name);
    } catch (error) {
      say('replay-error', (error as Error).message);
    }
  };
  const open = (file: File | undefined) => file && show(() => bytesOf(file), file.name);
  const chooser = make('input', { type: 'file', accept: '.replay' });
  chooser.onchange = () => {
    void open(chooser.files?.[0]);
    // Or choosing the same file again would be no change.
    chooser.value = '';
  };

  const scrubber = make('input', { id: 'scrubber', type: 'range', min: '0', ariaLabel: 'Position' });
  scrubber.oninput = () => replayViewer()?.goTo(scrubber.valueAsNumber);
  const bar = makeBar(scrubber, actions);
  shell.layer.append(bar);
  new ResizeObserver(() => shell.root.style.setProperty('--replay', `${bar.offsetHeight}px`)).observe(bar);
  element('notices').append(make('p', { id: 'replay-error', className: 'card', role: 'alert', hidden: true }));
  shell.addKey('KeyP', actions.watch);
  shell.addItem({ label: 'Replay', key: 'P', action: actions.watch, places: ['level', 'free', 'won'], small: true });
  shell.addItem({ label: 'Open a replay', action: () => chooser.click(), places: ['level', 'free'], small: true });
  shell.on('level', () => say('replay-error'));
  shell.on('draw', () => showReplayViewer(replayViewer(), scrubber));

  const pressKey = (event: KeyboardEvent): void => {
    const { code, repeat, shiftKey, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || shell.menu) return;
    // A refused file changed nothing, so its error goes as soon as the player carries on.
    if (!repeat) say('replay-error');
    const stride = shiftKey ? LEAP * (replayViewer()?.game.world.stepRate ?? 0) : 1;
    const once: Record<string, () => void> = { Space: actions.toggle, KeyS: actions.save, Escape: actions.watch };
    const repeating: Record<string, () => void> = {
      ArrowLeft: () => goBy(-stride),
      ArrowRight: () => goBy(stride),
      Home: () => goBy(-Infinity),
      End: () => goBy(Infinity),
    };
    const action = replayViewer() && (once[code] ?? repeating[code]);
    if (!action || (code === 'Space' && target instanceof HTMLElement && target.matches('button, summary'))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat || repeating[code]) action();
  };
  // Ahead of the shell, which has its own use for these keys.
  addEventListener('keydown', pressKey, true);
  shell.root.addEventListener('pointerdown', ({ target }) => target === element('replay-error') || say('replay-error'));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
  return show;
}

function makeBar(scrubber: HTMLElement, actions: Actions): HTMLElement {
  const keys = Object.entries(KEYS).map(([key, use]) => make('span', {}, make('kbd', {}, key), ` ${use}`));
  return make(
    'section',
    { id: 'replay', className: 'card', ariaLabel: 'Replay', hidden: true },
    scrubber,
    Object.assign(button('Pause', actions.toggle), { id: 'toggle' }),
    Object.assign(button('←', actions.back), { ariaLabel: 'Step back' }),
    Object.assign(button('→', actions.forward), { ariaLabel: 'Step forward' }),
    make('span', { id: 'clock' }),
    button('Save', actions.save),
    button('Close', actions.watch),
    make('p', { id: 'differs', role: 'status', hidden: true }),
    make('p', { id: 'replay-keys', className: 'for-keyboard' }, ...keys),
  );
}

function showReplayViewer(replayViewer: ReplayViewer | null, scrubber: HTMLInputElement): void {
  const bar = element('replay');
  if (bar.hidden !== (replayViewer === null)) bar.hidden = replayViewer === null;
  if (!replayViewer) return;
  const { recorded, differsAt, game, position } = replayViewer.playback;
  const seconds = (steps: number): string => (steps / game.world.stepRate).toFixed(2);
  const time = `${seconds(position)} / ${seconds(recorded.steps)} s`;
  scrubber.max = String(recorded.steps);
  scrubber.valueAsNumber = replayViewer.position;
  scrubber.ariaValueText = time;
  const [toggle, label] = [element('toggle'), replayViewer.playing ? 'Pause' : 'Play'];
  if (toggle.textContent !== label) toggle.replaceChildren(lettered(label));
  setText(element('clock'), `${time} · step ${position}${game.status === 'playing' ? '' : ` · ${game.status}`}`);
  say('differs', differsAt === null ? '' : `From step ${differsAt} this differs from the recording. ${WHY_IT_DIFFERS}`);
}
