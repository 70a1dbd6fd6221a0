import { basename } from 'node:path';
import { GarabatoError } from '../errors.ts';
import { createGame, type Hero } from '../game/index.ts';
import type { Level, LoadOptions } from '../level/index.ts';
import { loadDrawing } from './load.ts';
import { serve } from './server.ts';
import { print, printWarnings } from './terminal.ts';

export const DEFAULT_PORT = 4747;

/** A drawing whose longer side is under the first of these, in px, is scaled up to at least the second. */
const TINY = 160;
const COMFORTABLE = 640;

interface PlayOptions extends LoadOptions {
  hero?: Hero;
  port: number;
  open: boolean;
}

export async function play(drawing: string | undefined, { hero, port, open, ...given }: PlayOptions): Promise<void> {
  const { names, ...others } = given;
  const [flag] = [hero && 'hero', names === false && 'no-names', ...Object.keys(others)].filter(Boolean);
  if (drawing === undefined && flag) {
    const fix = `Name one: garabato play drawing.svg --${flag} …`;
    throw new GarabatoError('invalid-argument', `--${flag} is for a drawing, not for the bundled game. ${fix}`);
  }
  // A file that cannot be played is better reported here than in a browser that opens to show it.
  const { level, options } = drawing === undefined ? { level: null, options: given } : await loadToPlay(drawing, given);
  if (level) createGame(level, { hero });
  const url = await serve(
    drawing === undefined ? null : { path: drawing, title: basename(drawing), options, hero },
    port,
  );
  print(`Playing ${drawing ?? 'the bundled game'} at ${url}`);
  printWarnings(level?.warnings ?? []);
  print(drawing === undefined ? 'Ctrl-C stops.' : 'Save the drawing and the level changes. Ctrl-C stops.');
  if (open && hasBrowser()) await openBrowser(url);
}

/** The level, and the options for the page to load it with: a tiny drawing is given a scale, if it has none. */
async function loadToPlay(path: string, options: LoadOptions): Promise<{ level: Level; options: LoadOptions }> {
  const level = await loadDrawing(path, options);
  const side = Math.max(level.width, level.height);
  if (options.scale !== undefined || side >= TINY) return { level, options };
  const scale = Math.ceil(COMFORTABLE / side);
  try {
    const scaled = await loadToPlay(path, { ...options, scale });
    scaled.level.warnings.unshift({
      code: 'scaled',
      message: `It is only ${side} px long, so it is played at --scale ${scale}.`,
    });
    return scaled;
  } catch (error) {
    if ((error as GarabatoError).code === 'baked') return { level, options };
    throw error;
  }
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
