// What a name means in the `alive` layer, where there are more words than outside it.
import { type Known, MARKER_KINDS, type Name, PROPERTIES, parseName, reading } from '../names.ts';

/** The properties that the game reads from each word, beside those that it reads outside `alive` too. */
const OWN_PROPERTIES = new Map<string, Known>([
  ['start', reading('triangle walljump dash', 'speed jump airjumps dash up health')],
  ['enemy', reading('chase jumper shell', 'health jump')],
  ['body', reading('', 'mass density bounce friction')],
  ['crate', reading('', 'density bounce friction')],
  ['lift', reading('', 'x y')],
  ['pin', reading('', 'motor')],
  ['platform', reading('crumble oneway', 'spin crumble')],
  ['spring', reading('', 'height')],
  ['water', reading('', 'density x y')],
  ['wind', reading('', 'x y')],
  ['ladder', reading('')],
  ['planet', reading('', 'range gravity')],
  ['key', reading('')],
  ['door', reading('')],
  ['switch', reading('stay', 'time')],
  ['heart', reading('')],
  ['sign', reading('', 'text')],
  ['exit', reading('')],
]);

export const ALIVE_PROPERTIES = new Map(PROPERTIES);
for (const [kind, { flags, values }] of OWN_PROPERTIES) {
  const usual = PROPERTIES.get(kind) ?? reading('');
  ALIVE_PROPERTIES.set(kind, { flags: [...usual.flags, ...flags], values: [...usual.values, ...values] });
}

/** Every word that the game has a behaviour for. */
export const ALIVE_KINDS = [...new Set([...MARKER_KINDS, ...OWN_PROPERTIES.keys()])];

/** The word, any copy number that is joined to it, and what stands for the space after it. */
const ALIVE = /^\s*alive\d*(?:[\s_\-.:,/#()]+|$)(?:copy(?![a-z])[\s_\-\d]*)?/i;
/** What art tools call a shape, a group or a layer until someone names it. */
const GIVEN_BY_TOOL =
  /^(|g|use|svg|path|rect|rectangle|circle|ellipse|oval|line|polygon|polyline|text|image|vector|shape|group|frame|layer|paint|mask|clip|union|subtract|combined|compound|fill|stroke|curve|artboard|xmlid|copy|capa|calque|ebene|livello|camada|grupo|groupe|gruppe|trazado)\d*$/i;

export const startsAlive = (text: string): boolean => ALIVE.test(text);

/** A name in `alive`, or one that starts with that word, which is passed over. */
export function parseAliveName(text: string): Name {
  const rest = text.replace(ALIVE, '');
  // With properties but no word, as in `alive mass=2`, it has no word.
  const isWordless = /^[a-z]+\s*=/i.test(rest);
  const name = parseName(isWordless ? `shape ${rest}` : rest, ALIVE_KINDS, ALIVE_PROPERTIES);
  return { ...name, text, word: isWordless || /^\d+$/.test(name.word) ? '' : name.word };
}

export const isKind = ({ word }: Name): boolean => ALIVE_KINDS.includes(word);

/** Whether nobody has named it, as `path812` and `Layer 2` show. */
export const isUnnamed = ({ word }: Name): boolean => GIVEN_BY_TOOL.test(word);

/** A planet is ground too, of the material that its name has: `planet ice`. */
export const materialOf = ({ properties }: Name, materials: readonly string[]): number =>
  Math.max(
    0,
    materials.findIndex((material) => properties[material] === true),
  );
