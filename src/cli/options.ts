// The flags that several commands share, and the reading of their values.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { HEROES } from '../game/hero.ts';
import type { LoadOptions } from '../level/index.ts';

export function numberFrom(min: number, max: number, whole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`);
  };
}

function colorFrom(text: string): string {
  const [, digits] = /^#?((?:[\da-f]{3}){1,2})$/i.exec(text.trim()) ?? [];
  if (digits) return `#${digits}`;
  throw new InvalidArgumentError("Give a colour such as '#ffffff', in quotes so that the shell keeps the #.");
}

function colorsFrom(text: string): LoadOptions['colors'] {
  if (text === 'paint') return text;
  const pairs = text.split(',').map((pair) => /^\s*#?([\da-f]+)\s*[=:](.+)$/i.exec(pair));
  if (pairs.every((pair) => pair !== null))
    return Object.fromEntries(pairs.map(([, color, name]) => [`#${color}`, name.trim()]));
  throw new InvalidArgumentError("Give paint, or a list such as '#f00=hazard,#0f0=start'.");
}

function jsonFrom(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Give JSON, in single quotes so that the shell keeps its double ones.');
  }
}

export function withLoadOptions(command: Command): Command {
  return command
    .option('--scale <factor>', 'level px for each px of the drawing', numberFrom(0.0001, 1000))
    .addOption(
      new Option(
        '--solid <by>',
        'alpha: what is opaque is solid; ink: what differs from the paper is; auto: ink if all is opaque',
      ).choices(['auto', 'alpha', 'ink']),
    )
    .option('--paper <color>', "the colour that is open space, such as '#ffffff'", colorFrom)
    .addOption(
      new Option('--area <part>', "page: only what is on an SVG's page; drawing: the ground beyond it too").choices([
        'page',
        'drawing',
      ]),
    )
    .option('--colors <meanings>', "what colours mean: paint, or a list such as '#f00=hazard,#0f0=start'", colorsFrom)
    .option('--materials <json>', `materials of your own, such as '{"lava":{"hurts":true}}'`, jsonFrom)
    .option('--no-names', 'treat everything as terrain, whatever it is named');
}

export const heroOption = (): Option =>
  new Option('--hero <kind>', "who plays, whatever the drawing's start says").choices(HEROES);
