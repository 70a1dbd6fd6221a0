// The page of `garabato play <drawing>`: plays the server's drawing, and follows its saves.
import { type Level, loadLevel, type Progress } from '../level/index.ts';
import { addExtras } from './extras.ts';
import { element, progressPainter, say, showWarnings } from './notices.ts';
import { DRAWING_PATH, EVENTS_PATH, LINK_PARAMETER, type News } from './protocol.ts';
import { Shell } from './shell/shell.ts';

let shell: Shell | undefined;
/** The version of the latest load that was started. An earlier one that ends after it is dropped. */
let latest = '';
let problem = '';

/** If the server refuses, the error says what it said. */
async function ask(path: string): Promise<ArrayBuffer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(await response.text());
  return response.arrayBuffer();
}

async function fetchLevel({ title, version, options }: News): Promise<Level> {
  const paint = progressPainter();
  const onProgress = (progress: Progress): Promise<void> => {
    if (version !== latest) throw new Error('A later load has begun.');
    return paint(progress);
  };
  return loadLevel(await ask(DRAWING_PATH), {
    ...options,
    name: title,
    readLink: (link) => ask(`${DRAWING_PATH}?${new URLSearchParams({ [LINK_PARAMETER]: link })}`),
    onProgress,
  });
}

function openShell({ hero }: News): Shell {
  const opened = new Shell({ name: 'Garabato', levels: [], hero });
  opened.layer.append(element('keys'));
  addExtras(opened);
  element('notices').prepend(element('progress'), element('warnings'), element('error'));
  return opened;
}

async function follow(news: News): Promise<void> {
  if (news.version === latest) return;
  latest = news.version;
  shell ??= openShell(news);
  try {
    const level = await fetchLevel(news);
    if (news.version !== latest) return;
    shell.playFree(level, { title: news.title, carryOn: true });
    problem = '';
    showWarnings(level.warnings);
  } catch (error) {
    if (news.version !== latest) return;
    problem = `${(error as Error).message}${shell.stage ? '\nThis is the last version that worked.' : ''}`;
  }
  say('progress');
  say('error', problem);
}

const events = new EventSource(EVENTS_PATH);
events.onmessage = ({ data }) => {
  say('error', problem);
  void follow(JSON.parse(data));
};
events.onerror = () => say('error', 'The server has stopped, so saves are not followed. Run `garabato play` again.');
