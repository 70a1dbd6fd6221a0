import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { warningsOf } from '../../check/check.ts';
import { GarabatoError } from '../../errors.ts';
import { createGame, type GameOptions, type Hero } from '../../game/index.ts';
import { onOwnGround } from '../../game/own-ground.ts';
import type { Level, LoadOptions, Warning } from '../../level/index.ts';
import type { ExportedLevel } from '../../web/exported/page.ts';
import { loadToPlay } from '../load.ts';
import { heroOption, withLoadOptions } from '../options.ts';
import { roomsBeside } from '../rooms.ts';
import { gameOptionsOf, loadRules, located, rulesOption } from '../rules.ts';
import { print, printWarnings } from '../terminal.ts';
import { checkSpares, writeWhole } from '../write-whole.ts';

type ExportOptions = LoadOptions & { output: string; title?: string; hero?: Hero; rules?: string };

export function addExport(program: Command): void {
  withLoadOptions(
    program
      .command('export')
      .description('write the game as one HTML file, which plays from disk and on itch.io')
      .argument('<drawing...>', 'the levels, in playing order')
      .requiredOption('-o, --output <file.html>', 'where to write it')
      .option('--title <text>', "the game's name; without it, the first drawing's", titleFrom)
      .addOption(heroOption())
      .addOption(rulesOption()),
  )
    .addHelpText('after', '\nExamples:\n  garabato export cave.svg peak.png -o game.html --title "Up and out"')
    .action(exportGame);
}

function titleFrom(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a name that is not blank.');
  return text.trim();
}

async function exportGame(drawings: string[], { output, title, hero, rules, ...given }: ExportOptions): Promise<void> {
  // Loaded only now, since they bring a port of zlib that no other command needs.
  const [{ exportPage, titleOf }, { formerIdsIn }] = await Promise.all([
    import('../../web/exported/page.ts'),
    import('./replaced-page.ts'),
  ]);
  const own = await loadRules(rules);
  for (const file of own.script?.files ?? []) checkSpares(file, output);
  const notes: Warning[] = [];
  /** The rooms of the levels so far. One that is named too, as by `*.svg`, is no level of its own. */
  const joined = new Set<string>();
  let count = 0;
  async function* levels(): AsyncGenerator<ExportedLevel> {
    for (const drawing of drawings) {
      if (joined.has(resolve(drawing))) continue;
      const { level, options } = await loadToPlay(drawing, given);
      const { rooms, files, warnings } = await roomsBeside(drawing, level, options);
      for (const file of [drawing, ...files]) checkSpares(file, output);
      for (const file of files) joined.add(resolve(file));
      for (const { code, message } of [
        ...level.warnings,
        ...checkMarkers(level, gameOptionsOf(own.options, hero, rooms), drawing),
      ])
        notes.push({ code, message: drawings.length > 1 ? `${drawing}: ${message}` : message });
      notes.push(...warnings);
      count++;
      yield { title: titleOf(basename(drawing)), level, rooms };
    }
  }
  const name = title ?? titleOf(basename(drawings[0]));
  const game = { name, hero, levels: levels(), rules: own.script?.text, formerIds: await formerIdsIn(output) };
  const player = { boot: built('boot'), player: built('player') };
  const page = Buffer.from(await exportPage(game, player).catch((error) => Promise.reject(located(error, own.script))));
  // `garabato export -o *.svg` must not cost the first drawing.
  if (!/\.html?$/i.test(output))
    throw new GarabatoError('wrong-call', `${output} is not named as a web page. Give it a name that ends in .html.`);
  writeWhole(output, page);
  printWarnings(notes);
  const some = (number: number, noun: string): string => `${number} ${noun}${number > 1 ? 's' : ''}`;
  const contents = `${some(count, 'level')}${joined.size > 0 ? ` and ${some(joined.size, 'more room')}` : ''}`;
  print(`Wrote ${output}: ${contents} in ${(page.length / 1000).toFixed(1)} kB`);
}

const built = (name: string): Buffer => readFileSync(new URL(`./page/exported/${name}.js`, import.meta.url));

/** Better to hear of a bad marker now than in the shipped game. Only one that cannot be played at all stops the export. */
function checkMarkers(level: Level, options: GameOptions, drawing: string): Warning[] {
  try {
    createGame(...onOwnGround(level, options));
    return warningsOf(level, options);
  } catch (cause) {
    throw cause instanceof GarabatoError
      ? new GarabatoError(cause.code, `${drawing}: ${cause.message}`, { cause })
      : cause;
  }
}
