import { type Command, Option } from 'commander';
import { DEFAULT_BUDGET, LONGEST_BUDGET } from '../../check/budget.ts';
import { LARGEST_SEED } from '../../check/solve.ts';
import { heroOption, numberFrom, withLoadOptions } from '../options.ts';
import { rulesOption } from '../rules.ts';
import { check } from './run.ts';

/** One that makes sense only with a search, and so asks for one. */
const searchOption = (flags: string, description: string): Option =>
  new Option(flags, description).implies({ solve: true });

export function addCheck(program: Command): void {
  withLoadOptions(
    program
      .command('check')
      .description("list a level's problems, and with --solve prove that it can be won")
      .argument('<drawings...>', 'SVG, PNG, JPEG, WebP, GIF, BMP or layered files')
      .addOption(heroOption())
      .addOption(rulesOption())
      .option('--solve', 'search the simulation for a way to the goal, for coins out of reach, and for traps')
      .addOption(
        searchOption('--budget <seconds>', `the most that each search takes (default: ${DEFAULT_BUDGET})`).argParser(
          numberFrom(0, LONGEST_BUDGET),
        ),
      )
      .addOption(
        searchOption('--seed <number>', 'another seed is another search (default: 1)').argParser(
          numberFrom(0, LARGEST_SEED, true),
        ),
      )
      .addOption(searchOption('--replay <file>', 'write the winning replay; with several drawings, name a folder'))
      .option(
        '--picture <file.png>',
        'write the level with its problems numbered; with several drawings, name a folder',
      )
      .option('--json', 'print one JSON value and nothing else'),
  )
    .addHelpText(
      'after',
      `
Examples:
  garabato check cave.svg --picture problems.png
  garabato check cave.svg --solve --replay cave.replay
  garabato check levels/*.svg --solve --json

It exits with 1 for an error or a warning, or a search that did not win. Notes fail nothing.`,
    )
    .action(check);
}
