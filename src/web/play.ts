// The page of `garabato play <drawing>`: plays the server's drawing, and follows its saves.

import { exitsOf, loadRooms } from '../game/index.ts';
import type { GarabatoError } from '../index.ts';
import { type Level, loadLevel, type Progress } from '../level/index.ts';
import { addExtras } from './extras.ts';
import { element, progressPainter, say, showWarnings } from './notices.ts';
import {
  DRAWING_PATH,
  EVENTS_PATH,
  FAULT_PATH,
  type Fault,
  LINK_PARAMETER,
  type News,
  ROOM_PARAMETER,
  RULES_PATH,
  stackOf,
} from './protocol.ts';
import { openRules } from './rules.ts';
import { Shell } from './shell/shell.ts';
import type { Rooms, UserRules } from './shell/types.ts';

let shell: Shell | undefined;
/** The version of the latest load that was started. An earlier one that ends after it is dropped. */
let latest = '';
let problem = '';
/** The game whose fault is being shown. */
let broken: object | undefined;

/** The codes of the errors that the rules' own code causes. */
const RULE_FAULTS = ['bad-rules', 'rule-failed', 'not-json'];

/** If the server refuses, the error says what it said. */
async function ask(path: string): Promise<ArrayBuffer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(await response.text(), { cause: response.status });
  return response.arrayBuffer();
}

/** The drawing that was named, or one of its rooms. */
async function fetchLevel({ title, version, options }: News, room?: string): Promise<Level> {
  const query: Record<string, string> = room === undefined ? {} : { [ROOM_PARAMETER]: room };
  const paint = progressPainter();
  const onProgress = (progress: Progress): Promise<void> => {
    if (version !== latest) throw new Error('A later load has begun.');
    return paint(progress);
  };
  return loadLevel(await ask(room === undefined ? DRAWING_PATH : `${DRAWING_PATH}?${new URLSearchParams(query)}`), {
    ...options,
    name: room ?? title,
    readLink: (link) => ask(`${DRAWING_PATH}?${new URLSearchParams({ ...query, [LINK_PARAMETER]: link })}`),
    onProgress,
  });
}

async function fetchRooms(news: News, level: Level): Promise<Rooms> {
  if (exitsOf(level).length === 0) return undefined;
  const orMissing = (error: Error): Promise<null> =>
    error.cause === 404 ? Promise.resolve(null) : Promise.reject(error);
  return loadRooms(level, news.title, (name) => fetchLevel(news, name).catch(orMissing));
}

async function fetchUserRules({ rules }: News): Promise<UserRules | undefined> {
  if (rules?.problem) throw new Error(rules.problem);
  return rules && openRules(new URL(`${RULES_PATH}?${rules.version}`, location.href).href, rules.name);
}

/** Tells the terminal of a rule that has thrown. Returns its message, with the file and the line if they are known. */
async function report(error: Error): Promise<string> {
  const body = JSON.stringify({ message: error.message, stack: stackOf(error) } satisfies Fault);
  const response = await fetch(FAULT_PATH, { method: 'POST', body }).catch(() => null);
  return response?.ok ? response.text() : error.message;
}

async function showFault(error: Error): Promise<void> {
  const [version, game] = [latest, shell?.stage?.game];
  const message = await report(error);
  if (version !== latest || game !== shell?.stage?.game) return;
  broken = game;
  say('error', `${message}\nThe game has stopped. Save the rules, or press R to start again.`);
}

function openShell({ hero }: News): Shell {
  const opened = new Shell({ name: 'Garabato', levels: [], hero });
  opened.layer.append(element('keys'));
  addExtras(opened);
  opened.on('fault', showFault);
  opened.on('draw', () => {
    if (!broken || broken === opened.stage?.game) return;
    broken = undefined;
    say('error', problem);
  });
  element('notices').prepend(element('progress'), element('warnings'), element('error'));
  return opened;
}

async function follow(news: News): Promise<void> {
  if (news.version === latest) return;
  latest = news.version;
  shell ??= openShell(news);
  try {
    const rules = await fetchUserRules(news);
    const level = await fetchLevel(news);
    const rooms = await fetchRooms(news, level);
    if (news.version !== latest) return;
    shell.playFree(level, { title: news.title, carryOn: true, rooms, rules });
    problem = '';
    const others = Object.entries(rooms ?? {}).filter(([, room]) => room !== level);
    const notes = others.flatMap(([name, { warnings }]) =>
      warnings.map(({ code, message }) => ({ code, message: `${name}: ${message}` })),
    );
    showWarnings([...level.warnings, ...notes]);
  } catch (error) {
    if (news.version !== latest) return;
    const failure = error as GarabatoError;
    const message = RULE_FAULTS.includes(failure.code) ? await report(failure) : failure.message;
    if (news.version !== latest) return;
    problem = `${message}${shell.stage ? '\nThis is the last version that worked.' : ''}`;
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
