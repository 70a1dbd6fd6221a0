// The page of `garabato play`: plays the server's drawings, and follows their saves.
import { animate } from '../canvas/index.ts';
import { type Level, loadLevel, type Progress } from '../level/index.ts';
import { say, showGame, showLevels, showProgress, showWarnings } from './hud.ts';
import { drawingPath, EVENTS_PATH, LINK_PARAMETER, type Playlist } from './protocol.ts';
import { listenForReplays, showScreening } from './replay-bar.ts';
import { Stage } from './stage.ts';

let playlist: Playlist;
let stage: Stage | undefined;
/** The drawing that is chosen, and the one that is on the stage. They differ while it loads, or if it cannot. */
let chosen = 0;
let staged = -1;
/** The latest load that was started. An earlier one that ends after it is dropped. */
let latest = '';
let problem = '';

/** A long load lets the page draw this often, in ms. */
const PAINT_INTERVAL = 100;

async function fetchBytes(path: string): Promise<ArrayBuffer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(await response.text());
  return response.arrayBuffer();
}

async function fetchLevel(index: number, load: string): Promise<Level> {
  let due = 0;
  const onProgress = async (progress: Progress): Promise<void> => {
    if (load !== latest) throw new Error('A later load has begun.');
    // A page that is hidden behind the editor gets no frames to wait for.
    if (progress.stage === 'reading' || performance.now() < due || document.hidden) return;
    showProgress(progress);
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, PAINT_INTERVAL);
    });
    due = performance.now() + PAINT_INTERVAL;
  };
  return loadLevel(await fetchBytes(drawingPath(index)), {
    ...playlist.options,
    name: playlist.drawings[index].title,
    readLink: (link) => fetchBytes(`${drawingPath(index)}?${new URLSearchParams({ [LINK_PARAMETER]: link })}`),
    onProgress,
  });
}

async function choose(wanted: number): Promise<void> {
  const index = playlist.drawings[wanted] ? wanted : 0;
  const { version, hint } = playlist.drawings[index];
  const load = `${index} ${version}`;
  chosen = index;
  if (load === latest) return;
  latest = load;
  showLevels(
    playlist.drawings.map(({ title }) => title),
    index,
    choose,
  );
  try {
    const level = await fetchLevel(index, load);
    if (load !== latest) return;
    if (!stage) stage = new Stage(document.querySelector('canvas') as HTMLCanvasElement, level, playlist.hero);
    else if (index === staged) stage.carryOn(level);
    else stage.start(level);
    staged = index;
    problem = '';
    say('hint', hint);
    say('replay-error');
    showWarnings(level.warnings);
  } catch (error) {
    if (load !== latest) return;
    problem = `${(error as Error).message}${stage ? '\nThis is the last version that worked.' : ''}`;
  }
  say('progress');
  say('error', problem);
}

const hasNext = (): boolean => chosen + 1 < playlist.drawings.length;

const events = new EventSource(EVENTS_PATH);
events.onmessage = ({ data }) => {
  playlist = JSON.parse(data);
  say('error', problem);
  void choose(chosen);
};
events.onerror = () => say('error', 'The server has stopped, so saves are not followed. Run `garabato play` again.');

addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey, altKey, target }) => {
  if (!stage || repeat || ctrlKey || metaKey || altKey) return;
  if (code === 'KeyR') stage.restart();
  if (code === 'KeyG') stage.view.debug = !stage.view.debug;
  if (code !== 'Enter' || stage.screening || stage.game.status !== 'won' || target !== document.body) return;
  if (hasNext()) void choose(chosen + 1);
  else stage.start();
});

listenForReplays({ stage: () => stage, title: () => playlist.drawings[staged].title });

animate((seconds) => {
  stage?.frame(seconds);
  if (stage) showGame(stage.shown);
  showScreening(stage?.screening ?? null);
  const won = stage?.game.status === 'won' && !stage.screening;
  say(
    'banner',
    won ? `You made it!\n${hasNext() ? 'Enter for the next level' : 'Enter to play again'}\nP for the replay` : '',
  );
});

// For the console: `garabato.game.player.teleport(100, 100)`.
Object.defineProperty(window, 'garabato', { get: () => stage });
