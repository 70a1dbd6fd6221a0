import { basename } from 'node:path';
import { GarabatoError } from '../errors.ts';
import { createGame, type Hero } from '../game/index.ts';
import type { LoadOptions, Warning } from '../level/index.ts';
import { loadToPlay } from './load.ts';
import { roomsBeside } from './rooms.ts';
import { gameOptionsOf, loadRules, located } from './rules.ts';
import { type Served, serve } from './server.ts';
import { print, printWarnings } from './terminal.ts';

export const DEFAULT_PORT = 4747;

interface PlayOptions extends LoadOptions {
  hero?: Hero;
  rules?: string;
  port: number;
  open: boolean;
}

export async function play(
  drawing: string | undefined,
  { hero, rules, port, open, ...given }: PlayOptions,
): Promise<void> {
  const { names, ...others } = given;
  const [flag] = [
    hero && 'hero',
    rules !== undefined && 'rules',
    names === false && 'no-names',
    ...Object.keys(others),
  ].filter(Boolean);
  if (drawing === undefined && flag) {
    const fix = `Name one: garabato play drawing.svg --${flag} …`;
    throw new GarabatoError('invalid-argument', `--${flag} is for a drawing, not for the bundled game. ${fix}`);
  }
  const { served = null, warnings = [] } = drawing === undefined ? {} : await prepare(drawing, given, hero, rules);
  const url = await serve(served, port);
  print(`Playing ${drawing ?? 'the bundled game'} at ${url}`);
  printWarnings(warnings);
  const saved = rules === undefined ? 'Save the drawing' : 'Save the drawing or the rules';
  print(drawing === undefined ? 'Ctrl-C stops.' : `${saved} and the level changes. Ctrl-C stops.`);
  if (open && hasBrowser()) await openBrowser(url);
}

/** A game that cannot be played is better reported here than in a browser that opens to show it. */
async function prepare(
  path: string,
  given: LoadOptions,
  hero?: Hero,
  rules?: string,
): Promise<{ served: Served; warnings: Warning[] }> {
  const own = await loadRules(rules);
  const { level, options } = await loadToPlay(path, given);
  const { rooms, warnings } = await roomsBeside(path, level, options);
  try {
    createGame(level, gameOptionsOf(own.options, hero, rooms));
  } catch (error) {
    throw located(error, own.script);
  }
  return {
    served: { path, title: basename(path), options, hero, script: own.script },
    warnings: [...level.warnings, ...warnings],
  };
}

function hasBrowser(): boolean {
  const { BROWSER, CI, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (BROWSER) return BROWSER !== 'none';
  return (
    !CI && (['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME))
  );
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const apologise = (): void => print('No browser could be opened. Open that address yourself.');
  await open(url).then((child) => child.on('error', apologise), apologise);
}
