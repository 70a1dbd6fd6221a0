#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { GarabatoError } from '../errors.ts';
import { bake } from './bake.ts';
import { addCheck } from './check/command.ts';
import { addExport } from './export/command.ts';
import { addHost } from './host/command.ts';
import { addInit } from './init.ts';
import { createDrawing } from './new.ts';
import { heroOption, numberFrom, withLoadOptions } from './options.ts';
import { addOutlines } from './outlines/command.ts';
import { DRAWING } from './outputs.ts';
import { DEFAULT_PORT, play } from './play.ts';
import { rulesOption } from './rules.ts';
import { CONTROLS, run } from './run.ts';
import { EXIT, LEVEL_FAULTS, printError } from './terminal.ts';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

function controlsFrom(text: string): string[] {
  const controls = text.split(',').map((control) => control.trim());
  if (controls.every((control) => CONTROLS.includes(control))) return controls;
  throw new InvalidArgumentError(`Give any of ${CONTROLS.join(', ')}, with commas between.`);
}

const program = new Command('garabato')
  .description('Any drawing is a game. Draw in any art tool, save, and play it.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => printError('wrong-call', explainWrongCall(text)) })
  .addHelpText(
    'after',
    `
Examples:
  garabato play                          play the bundled levels
  garabato init my-game                  start a project
  garabato new cave.svg                  start a drawing
  garabato play cave.svg                 play it; each save reloads it
  garabato check cave.svg --solve        prove that it can be won
  garabato export cave.svg -o game.html  share it as one file

Exit codes: 0 success, 1 a problem in the level or a replay that differs,
2 a wrong call or a file that cannot be read or written.`,
  );

addInit(program);

program
  .command('new')
  .description('write a starter drawing with its layers named; it overwrites nothing')
  .argument('<file.svg>')
  .addHelpText('after', '\nExamples:\n  garabato new cave.svg')
  .action(createDrawing);

withLoadOptions(
  program
    .command('play')
    .description('play in the browser, reloading on save')
    .argument('[drawing]', 'an SVG, PNG, JPEG, WebP, GIF, BMP or layered file; without one, the bundled levels')
    .addOption(heroOption())
    .addOption(rulesOption())
    .option('--port <number>', 'the first port to try; 0 takes any', numberFrom(0, 65535, true), DEFAULT_PORT)
    .option('--no-open', 'do not open a browser'),
)
  .addHelpText(
    'after',
    '\nExamples:\n  garabato play cave.svg\n  garabato play cave.svg --rules rules.js\n  garabato play sprite.png --scale 8 --no-open',
  )
  .action(play);

withLoadOptions(
  program
    .command('run')
    .description('simulate with no browser, and say what happened')
    .argument('<drawing>', 'an SVG, PNG, JPEG, WebP, GIF, BMP or layered file')
    .addOption(heroOption())
    .addOption(rulesOption())
    .option('--seconds <number>', 'how long to simulate, unless the game ends first', numberFrom(0, 3600), 10)
    .option('--hold <controls>', `hold these throughout: ${CONTROLS.join(', ')}`, controlsFrom)
    .addOption(
      new Option('--replay <file>', 'play a saved replay to its end, and check each step against it').conflicts([
        'hero',
        'seconds',
        'hold',
      ]),
    )
    .option('--picture <file.png>', 'write what is solid, with the path taken')
    .option('--json', 'print one JSON value and nothing else'),
)
  .addHelpText(
    'after',
    '\nExamples:\n  garabato run cave.svg --json\n  garabato run loop.svg --hold right,grip --picture path.png\n  garabato run cave.svg --replay cave.replay',
  )
  .action(run);

addCheck(program);

withLoadOptions(
  program
    .command('bake')
    .description('write a compact level that loads with no SVG renderer')
    .argument('<drawing>', 'an SVG, PNG, JPEG, WebP, GIF, BMP or layered file')
    .requiredOption('-o, --output <file>', 'where to write it'),
)
  .addHelpText('after', '\nExamples:\n  garabato bake cave.svg -o cave.level')
  .action(bake);

addOutlines(program);
addExport(program);
addHost(program);

function explainWrongCall(text: string): string {
  const problem = text
    .replace(/^error: /, '')
    .trim()
    .replace(/\s*\n/g, ' ')
    .replace(/(?<![.)])$/, '.');
  const [first = ''] = process.argv.slice(2);
  if (DRAWING.test(first)) return `${problem} To play a drawing, put \`play\` before it.`;
  const isCommand = program.commands.some((command) => command.name() === first);
  return `${problem} See \`garabato ${isCommand ? `${first} ` : ''}--help\`.`;
}

// A reader such as `head` may close the pipe early, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? EXIT.success : EXIT.wrongCall),
);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
  else if (error instanceof GarabatoError) {
    printError(error.code, error.message);
    process.exitCode = LEVEL_FAULTS.includes(error.code) ? EXIT.levelProblem : EXIT.wrongCall;
  } else throw error;
}
