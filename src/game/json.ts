// Plain JSON: the only state that a snapshot can give back exactly.
import { GarabatoError } from '../errors.ts';

/** Deeper than any state that is meant, and far from the end of the stack. */
const DEEPEST = 200;

/** As `JSON.stringify`, but it keeps -0, and refuses whatever would come back changed. `name` begins an error's path. */
export function toJson(value: unknown, name: () => string): string {
  const parents: unknown[] = [];
  const path: (string | number)[] = [];
  const refuse = (what: string): never => {
    const fix =
      'State holds only finite numbers, strings, true, false, null, arrays and plain objects. For a thing, keep its id.';
    throw new GarabatoError(
      'not-json',
      `${name()}${path.map(stepOf).join('')} is ${what}, which is not plain JSON. ${fix}`,
    );
  };
  const inside = (key: string | number, item: unknown): string => {
    path.push(key);
    const text = write(item);
    path.pop();
    return text;
  };
  const write = (item: unknown): string => {
    if (typeof item === 'number')
      return Object.is(item, -0) ? '-0' : Number.isFinite(item) ? `${item}` : refuse(`${item}`);
    if (typeof item === 'boolean' || item === null) return `${item}`;
    if (typeof item === 'string') return JSON.stringify(item);
    if (typeof item !== 'object') return refuse(item === undefined ? 'undefined' : `a ${typeof item}`);
    if (parents.includes(item)) refuse('an object that contains itself');
    if (parents.push(item) > DEEPEST) refuse(`more than ${DEEPEST} objects deep`);
    let text = '';
    const isList = Array.isArray(item);
    if (isList) for (let i = 0; i < item.length; i++) text += (i > 0 ? ',' : '') + inside(i, item[i]);
    else if (!isPlain(item)) refuse('id' in item && 'kind' in item ? `a ${item.kind}` : `a ${item.constructor?.name}`);
    else for (const key in item) text += `${text && ','}${JSON.stringify(key)}:${inside(key, item[key])}`;
    parents.pop();
    return isList ? `[${text}]` : `{${text}}`;
  };
  return write(value);
}

/** An object from another realm, such as a frame, has another `Object.prototype`. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const stepOf = (key: string | number): string =>
  typeof key === 'string' && /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
