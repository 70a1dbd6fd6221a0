// A server that lacks a file often sends a page of HTML in its place, and says that all is well.
import { GarabatoError } from '../errors.ts';

/** Enough for the comments that may come before the first tag. */
const HEAD_LENGTH = 4096;
/** A page may leave out `html` and `head`, and a development server may put its own script first. */
const HTML_TAGS =
  /^(html|head|body|meta|title|base|link|script|noscript|style|canvas|div|span|main|header|nav|section|center|h[1-6]|p|pre|br|hr|a|b|img|form|table|iframe)$/i;

/** Throws if what should be the file called `name` is HTML. */
export function refuseWebPage(content: Uint8Array | string, name: string): void {
  const head =
    typeof content === 'string'
      ? content.slice(0, HEAD_LENGTH)
      : new TextDecoder().decode(content.subarray(0, HEAD_LENGTH));
  if (!/^\s*</.test(head)) return;
  const markup = head.replace(/<!--.*?(-->|$)/gs, '');
  const tag = /<([a-z][^\s/>]*)/i.exec(markup)?.[1] ?? '';
  if (!HTML_TAGS.test(tag) && (/svg$/.test(tag) || !/^\s*<!doctype\s+html/i.test(markup))) return;
  // A large drawing's own DOCTYPE may define shapes, before the root.
  if (/<!doctype\s+svg/i.test(markup)) return;
  throw new GarabatoError(
    'unknown-format',
    `${name} is a web page (HTML), and not the file that was asked for. A server often sends one in place of a file that it lacks, so check the path, and that the file is published with the game.`,
  );
}
