import { parse } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { markerProblemsOf } from '../../check/problems/find.ts';
import { reportOf } from '../../check/report.ts';
import { Subject } from '../../check/subject.ts';
import { GarabatoError } from '../../errors.ts';
import type { Hero } from '../../game/index.ts';
import { bakeLevel, type Level, type LoadOptions, type Warning } from '../../level/index.ts';
import { loadToPlay } from '../load.ts';
import { heroOption, withLoadOptions } from '../options.ts';
import { print, printWarnings } from '../terminal.ts';
import { checkSpares, writeWhole } from '../write-whole.ts';
import { compressedIdsOf, idOf } from './ids.ts';
import { type ExportedGame, pageOf } from './page.ts';
import { formerIdsIn } from './replaced-page.ts';

type ExportOptions = LoadOptions & { output: string; title?: string; hero?: Hero };

export function addExport(program: Command): void {
  withLoadOptions(
    program
      .command('export')
      .description('write the game as one HTML file, which plays from disk and on itch.io')
      .argument('<drawing...>', 'the levels, in playing order')
      .requiredOption('-o, --output <file.html>', 'where to write it')
      .option('--title <text>', "the game's name; without it, the first drawing's", titleFrom)
      .addOption(heroOption()),
  )
    .addHelpText('after', '\nExamples:\n  garabato export cave.svg peak.png -o game.html --title "Up and out"')
    .action(exportGame);
}

function titleFrom(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a name that is not blank.');
  return text.trim();
}

async function exportGame(drawings: string[], { output, title, hero, ...options }: ExportOptions): Promise<void> {
  const levels: ExportedGame['levels'] = [];
  const notes: Warning[] = [];
  const replaced = formerIdsIn(output);
  for (const drawing of drawings) {
    const { level } = await loadToPlay(drawing, options);
    checkSpares(drawing, output);
    for (const { code, message } of [...level.warnings, ...checkMarkers(level, hero, drawing)])
      notes.push({ code, message: drawings.length > 1 ? `${drawing}: ${message}` : message });
    // Warnings are for the author, and may name the author's files.
    const baked = await bakeLevel({ ...level, warnings: [] });
    const placed = { baked, place: levels.length, hero };
    const id = idOf(placed);
    const formerIds = [...new Set([...(await compressedIdsOf(placed)), ...(replaced.get(id) ?? [])])];
    levels.push({ id, formerIds, title: titleOf(drawing), baked });
  }
  // `garabato export -o *.svg` must not cost the first drawing.
  if (!/\.html?$/i.test(output))
    throw new GarabatoError('wrong-call', `${output} is not named as a web page. Give it a name that ends in .html.`);
  const page = Buffer.from(pageOf({ name: title ?? levels[0].title, hero, levels }));
  writeWhole(output, page);
  printWarnings(notes);
  print(
    `Wrote ${output}: ${levels.length} level${levels.length > 1 ? 's' : ''} in ${(page.length / 1000).toFixed(1)} kB`,
  );
}

/** Better to hear of a bad marker now than in the shipped game. Only one that cannot be played at all stops the export. */
function checkMarkers(level: Level, hero: Hero | undefined, drawing: string): Warning[] {
  try {
    const subject = new Subject(level, hero);
    const { problems } = reportOf(level, subject.physique.hero, markerProblemsOf(subject), null);
    return problems.map(({ code, message, fix }) => ({ code, message: `${message} ${fix}` }));
  } catch (cause) {
    throw cause instanceof GarabatoError
      ? new GarabatoError(cause.code, `${drawing}: ${cause.message}`, { cause })
      : cause;
  }
}

/** `02-ice_cave.svg` is "ice cave". */
function titleOf(drawing: string): string {
  const { name } = parse(drawing);
  return (
    name
      .replace(/^\d+[-_. ]+/, '')
      .replace(/[-_]+/g, ' ')
      .trim() || name
  );
}
