// Reads the exported page that a new export replaces, for the ids that its players' records are saved under.
import { readFileSync, statSync } from 'node:fs';
import type { Hero } from '../../game/index.ts';
import { idOf } from '../../web/exported/ids.ts';

const LEVEL = /<script type="text\/plain" class="level" data-id="(\w+)"(?: data-former-ids="([\w ]*)")?[^>]*>([^<]*)/g;
const HERO = /<body [^>]*? data-hero="(\w+)"/;

/** Garabato 0.1.0 wrote each six bytes as seven of these digits, lowest first: the ASCII codes that are safe in a page. */
const DIGITS = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code))
  .filter((character) => !'\0\t\n\v\f\r\x0e\x1a\x1b\x7f<&'.includes(character))
  .join('');
const GROUP = 7;

/** For the id of each level in the page, the other ids that it has had. A file that is no export, or none, has no levels. */
export async function formerIdsIn(path: string): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  try {
    // A pipe would never end.
    const page = statSync(path).isFile() ? readFileSync(path, 'latin1') : '';
    const hero = HERO.exec(page)?.[1] as Hero | undefined;
    for (const [place, [, id, former, text]] of [...page.matchAll(LEVEL)].entries()) {
      if (former) found.set(id, former.split(' '));
      else found.set(await idOf({ baked: fromDigits(text), place, hero }), [id]);
    }
  } catch {
    // A page that is missing or damaged is no reason to refuse a new one.
  }
  return found;
}

/** A short last group has one digit more than it has bytes, as the others do. */
function fromDigits(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length - Math.ceil(text.length / GROUP));
  for (let at = 0, to = 0; at < text.length; at += GROUP) {
    const digits = [...text.slice(at, at + GROUP)];
    let value = digits.reduceRight((sum, digit) => sum * DIGITS.length + DIGITS.indexOf(digit), 0);
    for (let i = 1; i < digits.length; i++, value = Math.floor(value / 256)) bytes[to++] = value % 256;
  }
  return bytes;
}
