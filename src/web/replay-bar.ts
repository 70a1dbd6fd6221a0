// The controls of a replay, by pointer and by keyboard, and its way to and from a file.
import { checkFileSize } from '../level/source.ts';
import { element, say, setText } from './hud.ts';
import { WHY_IT_DIFFERS } from './protocol.ts';
import type { Screening } from './screening.ts';
import type { Stage } from './stage.ts';

/** How far Shift and an arrow go, in seconds. */
const LEAP = 1;
/** A download has this many ms to begin before its bytes are let go. */
const DOWNLOAD_TIME = 60_000;

export interface Host {
  stage(): Stage | undefined;
  /** The level's, for the name of the file. */
  title(): string;
}

const scrubber = element('scrubber') as HTMLInputElement;
const chooser = element('replay-file') as HTMLInputElement;

export function listenForReplays(host: Host): void {
  const screening = (): Screening | null => host.stage()?.screening ?? null;
  const goBy = (steps: number): void => screening()?.goTo((screening()?.position ?? 0) + steps);
  const actions = {
    watch(): void {
      const stage = host.stage();
      say('replay-error');
      if (stage?.screening) stage.stopWatching();
      else stage?.watch(stage.game.replay());
    },
    open: () => chooser.click(),
    toggle: () => screening()?.toggle(),
    back: () => goBy(-1),
    forward: () => goBy(1),
    save: () => download(screening()?.bytes, `${host.title().replace(/\.\w{2,8}$/, '')}.replay`),
  };
  for (const button of document.querySelectorAll<HTMLElement>('[data-replay]'))
    button.onclick = actions[button.dataset.replay as keyof typeof actions];
  scrubber.oninput = () => screening()?.goTo(scrubber.valueAsNumber);

  addEventListener('keydown', (event) => {
    const { code, repeat, shiftKey, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A refused file changed nothing, so its error goes as soon as the player carries on.
    if (!repeat) say('replay-error');
    const stride = shiftKey ? LEAP * (screening()?.playback.game.world.stepRate ?? 0) : 1;
    const once: Record<string, () => void> = { Space: actions.toggle, KeyS: actions.save, Escape: actions.watch };
    const repeating: Record<string, () => void> = {
      ArrowLeft: () => goBy(-stride),
      ArrowRight: () => goBy(stride),
      Home: () => goBy(-Infinity),
      End: () => goBy(Infinity),
    };
    const action = code === 'KeyP' ? actions.watch : screening() && (once[code] ?? repeating[code]);
    if (!action || (code === 'Space' && target instanceof HTMLElement && target.matches('button, summary'))) return;
    event.preventDefault();
    if (!repeat || repeating[code]) action();
  });

  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      checkFileSize(file.name, file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      host.stage()?.watch(bytes, file.name);
      say('replay-error');
    } catch (error) {
      say('replay-error', (error as Error).message);
    }
  };
  chooser.onchange = () => {
    void open(chooser.files?.[0]);
    // Or choosing the same file again would be no change.
    chooser.value = '';
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}

/** On each frame. */
export function showScreening(screening: Screening | null): void {
  const bar = element('replay');
  if (bar.hidden !== (screening === null)) {
    bar.hidden = screening === null;
    element('keys').hidden = screening !== null;
    element('watch').setAttribute('aria-pressed', String(screening !== null));
  }
  if (!screening) return;
  const { recorded, differsAt, game, position } = screening.playback;
  const seconds = (steps: number): string => (steps / game.world.stepRate).toFixed(2);
  const time = `${seconds(position)} / ${seconds(recorded.steps)} s`;
  scrubber.max = String(recorded.steps);
  scrubber.valueAsNumber = screening.position;
  scrubber.ariaValueText = time;
  setText(element('toggle'), screening.playing ? 'Pause' : 'Play');
  setText(element('clock'), `${time} · step ${position}${game.status === 'playing' ? '' : ` · ${game.status}`}`);
  say('differs', differsAt === null ? '' : `From step ${differsAt} this differs from the recording. ${WHY_IT_DIFFERS}`);
}

function download(bytes: Uint8Array | undefined, name: string): void {
  if (!bytes) return;
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
