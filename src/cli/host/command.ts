import { type Command, Option } from 'commander';
import { DEFAULT_MAX_ROOMS, MAX_PLAYERS } from '../../net/limits.ts';
import { heroOption, numberFrom, withLoadOptions } from '../options.ts';
import { rulesOption } from '../rules.ts';
import { DEFAULT_PORT, host } from './host.ts';

export function addHost(program: Command): void {
  withLoadOptions(
    program
      .command('host')
      .description('play together online: serve the game and its rooms, and print a link')
      .argument('<drawing>', 'an SVG, PNG, JPEG, WebP, GIF, BMP or layered file')
      .addOption(heroOption())
      .addOption(rulesOption())
      .option('--race', 'begin each room with a race, and not together')
      .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other computers in', '127.0.0.1')
      .option('--port <number>', `0 takes any (default: ${DEFAULT_PORT}, if it is free)`, numberFrom(0, 65535, true))
      .option('--public-address <url>', 'where players reach this process, if it is behind a proxy')
      .addOption(
        new Option('--redis <url>', 'share rooms with the other processes on this Redis').env('GARABATO_REDIS'),
      )
      .option('--max-players <number>', 'in one room', numberFrom(1, MAX_PLAYERS, true), MAX_PLAYERS)
      .option('--max-rooms <number>', 'in this process', numberFrom(1, 1_000_000, true), DEFAULT_MAX_ROOMS),
  )
    .addHelpText(
      'after',
      '\nExamples:\n  garabato host cave.svg\n  garabato host cave.svg --host 0.0.0.0 --rules rules.js',
    )
    .action(host);
}
