// The shape of CSS text: blocks, declarations, lists and functions. What they mean is for the other files here.

/** A string, an escape, or a character that may end something. */
const MARK = /"[^"\n]*"|'[^'\n]*'|\\.|[()[\]{};,]|\s+/g;
const COMMENT = /("[^"\n]*"|'[^'\n]*'|url\([^()"']*\))|\/\*.*?(?:\*\/|$)|<!--|-->/gs;

export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

/** A declaration or a rule. `body` is what is between its braces, if it has any. */
interface Statement {
  head: string;
  body?: string;
}

export const withoutComments = (css: string): string => css.replace(COMMENT, (_, kept = '') => kept);

/** The marks that are outside all brackets, and the outermost brackets themselves. */
function* outerMarks(text: string): Generator<[mark: string, at: number]> {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(MARK)) {
    if (')]}'.includes(mark) && depth > 0) depth--;
    if (depth === 0) yield [mark, index];
    if ('([{'.includes(mark)) depth++;
  }
}

/** The parts between commas or between spaces, where those are outside brackets and strings. */
export function split(text: string, separator: ',' | ' '): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const [mark, at] of outerMarks(text)) {
    if ((mark.trim() || ' ') !== separator) continue;
    parts.push(text.slice(from, at).trim());
    from = at + mark.length;
  }
  parts.push(text.slice(from).trim());
  return separator === ' ' ? parts.filter(Boolean) : parts;
}

export function statementsOf(css: string): Statement[] {
  const statements: Statement[] = [];
  let [from, open] = [0, -1];
  const end = (at: number): void => {
    const head = css.slice(from, open < 0 ? at : open).trim();
    if (head) statements.push(open < 0 ? { head } : { head, body: css.slice(open + 1, at) });
    [from, open] = [at + 1, -1];
  };
  for (const [mark, at] of outerMarks(css)) {
    if (mark === '{') open = at;
    else if (mark === ';' || mark === '}') end(at);
  }
  end(css.length);
  return statements;
}

export function declarationsOf(statements: Statement[]): Declaration[] {
  return statements.flatMap(({ head, body }) => {
    const colon = head.indexOf(':');
    if (colon < 1 || body !== undefined) return [];
    const [name, text] = [head.slice(0, colon).trim(), head.slice(colon + 1)];
    const value = text.replace(/!\s*important$/i, '');
    const property = name.startsWith('--') ? name : name.toLowerCase();
    return { property, value: value.trim(), important: value !== text };
  });
}

/** Replaces each outermost call of a function whose name matches. `names` is the source of a regular expression. */
export function replaceCalls(text: string, names: string, change: (inside: string, name: string) => string): string {
  const call = new RegExp(String.raw`(?<![\w-])(${names})\(`, 'gi');
  let [result, from] = ['', 0];
  for (let found = call.exec(text); found; found = call.exec(text)) {
    const rest = text.slice(call.lastIndex - 1);
    const [, [, close] = ['', rest.length]] = outerMarks(rest);
    result += text.slice(from, found.index) + change(rest.slice(1, close), found[1].toLowerCase());
    from = call.lastIndex += close;
  }
  return result + text.slice(from);
}
