// A program that was written against a release keeps working.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { REPORT } from '../scripts/api/report.js';
import { describeCommands, itemsOf } from '../scripts/release/describe.js';
import { play, ROOT } from './support/command.js';
import { RELEASES } from './support/releases.js';
import { expectPrinted, manualSamples } from './support/samples.js';

/** Released lines of the report, and the lines that now stand for them. Each must take all that the old one took. */
const WIDENED = new Map([
  [
    '  constructor(bindings?: Partial<PadBindings>)',
    '  constructor(bindings?: Partial<PadBindings>, options?: GamepadOptions)',
  ],
  [
    "type PadBindings = Record<'left' | 'right' | 'jump' | 'down' | 'grip', PadButton[]>",
    "type PadBindings = Record<'left' | 'right' | 'jump' | 'down' | 'grip', PadButton[]> & Partial<Record<'up' | 'dash' | 'action', PadButton[]>>",
  ],
  [
    "type TouchControl = 'left' | 'right' | 'jump' | 'down' | 'grip'",
    "type TouchControl = 'left' | 'right' | 'jump' | 'down' | 'grip' | 'up' | 'dash' | 'action'",
  ],
  [
    '  touch: { thing: Party; other: Party | null; x: number; y: number; normal: Point; speed: number; material: string | null }',
    '  touch: { thing: Party; other: Party | null; x: number; y: number; normal: Point; speed: number; impulse: number; material: string | null }',
  ],
  ['interface Platform extends Thing', 'interface Platform extends KinematicThing'],
  ['interface Sensor extends Thing', 'interface Sensor extends KinematicThing'],
  ['  teleport(x: number, y: number): void', '  teleport(x: number, y: number, angle?: number): void'],
  [
    '  addHinge(a: Thing, b: Thing | null, options: HingeOptions): Link',
    '  addHinge(a: Thing, b: Thing | null, options: HingeOptions): Hinge',
  ],
  [
    '  addPlatform(options: PlatformOptions): Platform',
    '  addPlatform(options: PlatformOptions | WithPicture<PlatformOptions>): Platform',
  ],
  [
    '  addSensor(options: SensorOptions): Sensor',
    '  addSensor(options: SensorOptions | WithPicture<SensorOptions>): Sensor',
  ],
  ['  addPolygon(options: PolygonOptions): Body', '  addPolygon(options: PolygonOptions | ShapeOptions): Body'],
  ['  addRope(options: RopeOptions): Rope', '  addRope(options: RopeOptions | StrokeRopeOptions): Rope'],
  ['  readonly coins: number', '  coins: number'],
  ['interface GameOptions', 'interface GameOptions extends RuleOptions'],
  ['interface ReplayOptions', 'interface ReplayOptions extends RuleOptions'],
  [
    "type Edit = { type: 'draw'; material: string; points: StrokePoint[] } | { type: 'erase'; points: StrokePoint[] } | { type: 'add'; name: string; points: Point[] } | { type: 'move'; marker: number; by: Point } | { type: 'remove'; marker: number }",
    "type Edit = Mark | Erasure | { type: 'add'; name: string; points: Point[] } | { type: 'alive'; name: string; figure: Figure } | { type: 'move'; marker: number; by: Point; scale?: number } | { type: 'rename'; marker: number; name: string } | { type: 'remove'; marker: number }",
  ],
  ['interface ProblemOptions', 'interface ProblemOptions extends RuleOptions'],
  ['interface Waypoint extends Point', 'interface Waypoint extends Place'],
  ['  readonly sprites: Container<ContainerChild>', '  readonly sprites: Container'],
  ['  nearest: (Point & { distance: number }) | null', '  nearest: (Place & { distance: number }) | null'],
  ['  reached: { side: number; cells: Point[] }', '  reached: { side: number; cells: Place[] }'],
  ['  traps: (Point & { bounds: Bounds })[]', '  traps: (Place & { bounds: Bounds })[]'],
  ['  unreachedCoins: (Point & { name: string })[]', '  unreachedCoins: (Place & { name: string })[]'],
  ['  data: unknown', '  data: ThingData'],
  ['  contacts(thing: Thing): Contact[]', '  contacts(thing: Thing, options?: ContactOptions): Contact[]'],
  [
    "interface GarabatoOptions extends Pick<LoadOptions, 'scale' | 'solid' | 'names' | 'colors' | 'materials'>",
    "interface GarabatoOptions extends Pick<LoadOptions, 'scale' | 'solid' | 'paper' | 'area' | 'names' | 'colors' | 'materials'>",
  ],
]);

/** The types that programs make for themselves, and that so can gain only optional members. */
const MADE_BY_USERS = /: (\w*Options|Filter|Fighter|Physical|Input|Mover|Level|Marker|Warning|Pictures)$/;

function breaksOf(released, current) {
  const now = itemsOf(current);
  return [...itemsOf(released)].flatMap(([key, lines]) => {
    const present = now.get(key) ?? [];
    const kept = lines.map((line) => (present.includes(WIDENED.get(line)) ? WIDENED.get(line) : line));
    const added = MADE_BY_USERS.test(key) ? present.filter((line) => !kept.includes(line)) : [];
    return [
      ...kept.filter((line) => !present.includes(line)).map((line) => `${key} has lost: ${line.trim()}`),
      ...added.filter((line) => /^ {2}[\w ]+[:(]/.test(line)).map((line) => `${key} now requires: ${line.trim()}`),
    ];
  });
}

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

describe.each(RELEASES)('release $version', ({ json, report }) => {
  const { entries, bin, commands, routes, samples } = json('surface');

  test('has every entry and signature kept', () => {
    const manifest = JSON.parse(read('package.json'));
    expect(Object.keys(manifest.exports)).toEqual(expect.arrayContaining(entries));
    expect(Object.keys(manifest.bin)).toEqual(expect.arrayContaining(bin));
    expect(breaksOf(report, read(REPORT))).toEqual([]);
  });

  test('has every command and flag kept, with its choices and its default', () => {
    const now = describeCommands(join(ROOT, 'dist/cli.js'));
    const lost = Object.entries(commands).flatMap(([name, lines]) =>
      lines.filter((line) => !now[name]?.includes(line)).map((line) => `${name}: ${line}`),
    );
    expect(commands.run).toContain('--seconds <number> default: 10');
    expect(lost).toEqual([]);
  });

  test('has every route kept', async () => {
    const url = await play(['--no-open', join(ROOT, 'levels/starter.svg')]);
    const missing = [];
    for (const route of ['', 'events', 'drawing/0', ...routes]) {
      const response = await fetch(url + route);
      await response.body.cancel();
      if (!response.ok) missing.push(route);
    }
    expect(missing).toEqual([]);
  });

  test('has samples that still print what they said', () => {
    // docs.test.js runs those that the manual still has.
    const current = new Set(manualSamples().map(([, , code]) => code));
    expect(samples.length).toBeGreaterThan(10);
    for (const [, code] of samples) if (!current.has(code)) expectPrinted(code);
  });
});

test.each([
  ['a member that goes', '  hash(): string\n', '', 'garabato: World has lost: hash(): string'],
  ['a function that goes', /function loadLevel.*\n/, '', 'garabato/level: loadLevel has lost: function loadLevel('],
  [
    'an option that is required',
    '  sleep?: boolean\n',
    '$&  seed: number\n',
    'WorldOptions now requires: seed: number',
  ],
])('%s is a break', (_, from, to, words) => {
  const [{ report }] = RELEASES;
  expect(breaksOf(report, report.replace(from, to))).toEqual([expect.stringContaining(words)]);
});
