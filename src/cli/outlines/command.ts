import { dirname, extname, relative, sep } from 'node:path';
import { type Command, Option } from 'commander';
import { flattened } from '../../check/raster.ts';
import { GarabatoError } from '../../errors.ts';
import type { LoadOptions } from '../../level/index.ts';
import { encodePng } from '../../level/png/encode.ts';
import { loadDrawing } from '../load.ts';
import { numberFrom, withLoadOptions } from '../options.ts';
import { DRAWING, outputsFor } from '../outputs.ts';
import { print, printComplaint, printWarnings } from '../terminal.ts';
import { checkSpares, writeWhole } from '../write-whole.ts';
import { asGodotScene } from './godot.ts';
import { asJson } from './json.ts';
import { type Outlines, outlineLevel } from './outline-level.ts';
import { MOST_CORNERS } from './pieces.ts';
import { asTiledJson, asTiledXml } from './tiled.ts';

const FORMATS = ['json', 'tiled', 'godot'] as const;
type Format = (typeof FORMATS)[number];

const FORMAT_BY_EXTENSION: Record<string, Format> = { '.tmj': 'tiled', '.tmx': 'tiled', '.tscn': 'godot' };

type OutlinesOptions = LoadOptions & {
  format?: Format;
  output?: string;
  tolerance: number;
  convex?: boolean;
  picture?: string;
};

export function addOutlines(program: Command): void {
  withLoadOptions(
    program
      .command('outlines')
      .description('write collision polygons for other engines: JSON, a Tiled map or a Godot 4 scene')
      .argument('<drawing>', 'an SVG, PNG, JPEG, WebP, GIF, BMP or layered file')
      .addOption(
        new Option('--format <kind>', "without it, the output's extension says, or else it is json").choices(FORMATS),
      )
      .option('-o, --output <file>', 'where to write it; without it, standard output')
      .option('--tolerance <px>', "the most that a polygon strays from the terrain's edge", numberFrom(0, 1000), 1)
      .option('--convex', `cut the polygons into convex pieces of at most ${MOST_CORNERS} corners`)
      .option('--picture <file.png>', "write the level's picture too, and show it in the map or scene"),
  )
    .addHelpText(
      'after',
      `
Examples:
  garabato outlines cave.svg --convex --tolerance 2 -o cave.json
  garabato outlines cave.svg --format tiled -o cave.tmj
  garabato outlines cave.svg --format godot -o cave.tscn --picture cave.png`,
    )
    .action(writeOutlines);
}

async function writeOutlines(drawing: string, options: OutlinesOptions): Promise<void> {
  const { format: asked, output: given, tolerance, convex, picture: pictureName, ...loading } = options;
  const output = given === '-' ? undefined : given;
  const extension = extname(output ?? '').toLowerCase();
  const format = formatFor(asked, extension);
  const { picture } = outputsFor([drawing], { picture: pictureName })[0];
  const level = await loadDrawing(drawing, loading);
  if (output !== undefined) checkOutput(drawing, output);

  const outlines = outlineLevel(level, tolerance, convex ? 'convex' : format === 'json' ? 'none' : 'holes');
  const link = picture && relative(dirname(output ?? '.'), picture).replaceAll(sep, '/');
  const isXml = extension === '.tmx' || extension === '.xml';
  const text = { json: asJson, tiled: isXml ? asTiledXml : asTiledJson, godot: asGodotScene }[format](outlines, link);
  if (output !== undefined) writeWhole(output, Buffer.from(text));
  if (picture) writeWhole(picture, encodePng(flattened(level)));
  if (output === undefined) {
    for (const { message } of level.warnings) printComplaint(message);
    process.stdout.write(text);
    return;
  }
  printWarnings(level.warnings);
  print(`Wrote ${output}: ${summaryOf(outlines)}`);
  if (picture) print(`Wrote ${picture}`);
}

function formatFor(asked: Format | undefined, extension: string): Format {
  const named = FORMAT_BY_EXTENSION[extension];
  if (!asked || !named || asked === named) return asked ?? named ?? 'json';
  const message = `A ${extension} file is for --format ${named}, not ${asked}. Change the name or the format.`;
  throw new GarabatoError('wrong-call', message);
}

function checkOutput(drawing: string, output: string): void {
  checkSpares(drawing, output);
  if (!DRAWING.test(output)) return;
  throw new GarabatoError('wrong-call', `${output} is named as a drawing. End it with .json, .tmj, .tmx or .tscn.`);
}

function summaryOf({ layers, markers }: Outlines): string {
  const polygons = layers.flatMap((layer) => layer.polygons);
  const loops = polygons.flatMap(({ points, holes }) => [points, ...holes]);
  const counts = { polygon: polygons.length, point: loops.flat().length, marker: markers.length };
  return Object.entries(counts)
    .map(([thing, count]) => `${count} ${thing}${count === 1 ? '' : 's'}`)
    .join(', ');
}
