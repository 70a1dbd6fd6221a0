import type { Warning } from '../../level/level.ts';
import type { Problem } from './problem.ts';

/** These tell what the loader did, and the level may be just as its author wants it. */
const NOTES = ['backdrop', 'color', 'no-start', 'only-background', 'paper', 'text', 'unknown-marker', 'word-order'];
const QUOTED = /"(?:[^"\\]|\\.)*"/g;

/** A warning is only words, in a baked level too: what is wrong, with any name in quotes, and then a sentence with the fix. */
export function fromWarning({ code, message }: Warning): Problem {
  // A name may hold anything, so it is blanked before the rest is read.
  const plain = message.replace(QUOTED, (name) => '_'.repeat(name.length));
  const [, x, y] = / at \((-?[\d.]+), (-?[\d.]+)\)/.exec(plain) ?? [];
  const end = plain.lastIndexOf('. ') + 1 || message.length;
  const names = NOTES.includes(code) ? [] : (message.slice(0, end).match(QUOTED) ?? []).map(unquoted);
  return {
    code,
    severity: NOTES.includes(code) ? 'note' : 'warning',
    message: message.slice(0, end),
    fix: message.slice(end + 1),
    place: x === undefined ? null : { x: Number(x), y: Number(y) },
    names: [...new Set(names)],
  };
}

/** The loader quotes names as JSON does, but a warning may pass on the words of an error from anywhere. */
function unquoted(name: string): string {
  try {
    return JSON.parse(name);
  } catch {
    return name.slice(1, -1);
  }
}
