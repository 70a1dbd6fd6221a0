// What a user can see of a release, as plain data. The same code describes the release and the present build.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';

const EVENTS = ['break', 'jump', 'land', 'crush', 'outOfBounds', 'stomp', 'hurt', 'enter', 'leave'];
const FACES =
  /^(\w*Thing|Filter|Particle|\w*Body|Triangle|Wheel|Jointed|Rope|Cloth|Ragdoll|Character\w*|Platform|Sensor|Link\w*|Hinge|Slider)$/;

/** An API report as a map from each "entry: name" to its lines: its signatures, and then its members'. */
export function itemsOf(report) {
  const items = new Map();
  let [entry, lines] = ['', []];
  for (const line of report.split(/\r?\n/).slice(1)) {
    if (line.startsWith('## ')) entry = line.slice(3);
    else if (line.startsWith(' ')) lines.push(line);
    else if (line !== '') {
      const key = `${entry}: ${/^(?:\w+ )?(\S+?)(?:[ ,(<:]|$)/.exec(line)[1]}`;
      lines = [...(items.get(key) ?? []), line];
      items.set(key, lines);
    }
  }
  return items;
}

/** The properties, and not the methods, that a report gives to the types of an entry whose names match. */
export function propertiesIn(report, entry = 'garabato', types = FACES) {
  const lines = [...itemsOf(report)].filter(([key]) => key.startsWith(`${entry}: `) && types.test(key.split(' ')[1]));
  const names = lines.flatMap(([, members]) => members.map((line) => /^ {2}(?:readonly )?(\w+)\??:/.exec(line)?.[1]));
  return [...new Set(names)].filter((name) => name && !['data', 'world', 'level'].includes(name)).sort();
}

const digest = (bytes) => createHash('sha1').update(bytes).digest('hex');

/** As JSON can hold it. A thing or a link inside another is only named. */
function plain(value) {
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
  if (typeof value === 'number') return value + 0;
  if (value === null || typeof value !== 'object') return value;
  if ('alive' in value) return value.kind === 'link' ? `link from ${value.a.id}, ${value.alive}` : `thing ${value.id}`;
  if (ArrayBuffer.isView(value)) return digest(value);
  if (Array.isArray(value)) return value.map(plain);
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, plain(each)]));
}

export const describe = (object, names) =>
  Object.fromEntries(
    names
      .filter((name) => name in object && typeof object[name] !== 'function')
      .map((name) => [name, plain(object[name])]),
  );

export function describeTerrain(terrain) {
  const { width, height } = terrain;
  const materials = Array.from({ length: width * height }, (_, i) =>
    terrain.materialAt(i % width, Math.floor(i / width)),
  );
  return { width, height, materials: digest(materials.join()), pixels: digest(terrain.toPixels().data) };
}

/** Every public property of a World, of its things and their parts, and of its links. */
export function describeWorld(world, report) {
  const names = propertiesIn(report);
  const parts = world.things.flatMap((thing) => [
    thing,
    ...Object.values(thing.limbs ?? {}),
    ...(thing.particles ?? []),
  ]);
  const links = [...world.links, ...world.things.flatMap((thing) => thing.links ?? [])].filter(({ alive }) => alive);
  return {
    settings: describe(world, ['time', 'stepRate', 'gravity', 'substeps', 'sleep', 'stompRule', 'things', 'links']),
    terrain: describeTerrain(world.terrain),
    things: parts.map((part) => describe(part, names)),
    links: links.map((link) => describe(link, names)),
  };
}

/** Plays on for half a second, which shows what has no property: a hinge's limits, a hold, a timer, a waiting event. */
export function describeFuture(world) {
  const events = [];
  for (const type of EVENTS) world.on(type, (event) => events.push({ type, ...plain(event) }));
  for (let step = 0; step < world.stepRate / 2; step++) world.step();
  return { events, places: world.things.map(({ x, y }) => [x, y]), nextId: world.addParticle({ x: 0, y: 0 }).id };
}

/** For each command, its usage and each flag with its choices and default, as `--help` gives them. */
export function describeCommands(cli) {
  const helpOf = (...words) => execFileSync(process.execPath, [cli, ...words, '--help'], { encoding: 'utf8' });
  const rowsOf = (help, heading) => (help.split(`\n${heading}:\n`)[1] ?? '').split('\n\n')[0].split(/\n(?= {2}\S)/);
  const read = (help) => {
    const flags = rowsOf(help, 'Options').flatMap((row) => {
      const [flag, ...words] = row.trim().split(/\s{2,}/);
      const text = words.join(' ');
      const choices = /choices: ((?:"[^"]*",? ?)+)/.exec(text)?.[1].match(/"[^"]*"/g) ?? [];
      return [flag, ...[...choices, ...(text.match(/default: [^)]*/) ?? [])].map((detail) => `${flag} ${detail}`)];
    });
    return [help.split('\n')[0], ...flags];
  };
  const help = helpOf();
  const names = rowsOf(help, 'Commands').map((row) => row.trim().split(' ')[0]);
  const commands = names.filter((name) => name !== 'help').map((name) => [name, read(helpOf(name))]);
  return { garabato: read(help), ...Object.fromEntries(commands) };
}
