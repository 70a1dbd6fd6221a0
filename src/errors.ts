/** Every refusal. `code` is stable, for programs; the message names the cause and the fix, for people. */
export class GarabatoError extends Error {
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.name = 'GarabatoError';
    this.code = code;
  }
}

/** The largest size of any number given to the library. Squares of it are far from overflowing. */
const LARGEST = 1e9;

/** The error for a value that is not what `field` takes. */
export function invalid(field: string, wanted: string, value: unknown): GarabatoError {
  return new GarabatoError('invalid-argument', `${field} must be ${wanted}, but it is ${describe(value)}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkNumber(field: string, value: unknown, min = -LARGEST, max = LARGEST): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw invalid(field, `a finite number from ${min} to ${max}`, value);
}

/** For values that something is divided by, so the least is small rather than zero. */
export function checkPositive(field: string, value: unknown, max = LARGEST): number {
  return checkNumber(field, value, 1 / LARGEST, max);
}

export function checkInteger(field: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalid(field, `a whole number from ${min} to ${max}`, value);
}

export function checkBoolean(field: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw invalid(field, 'true or false', value);
}

export function checkChoice<Choice extends string>(field: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw invalid(field, `one of ${choices.map((choice) => `'${choice}'`).join(', ')}`, value);
}

/** `example` shows the caller what the object looks like. */
export function checkObject<Value>(field: string, value: Value, example: string): Value {
  if (typeof value === 'object' && value !== null) return value;
  throw invalid(field, `an object such as ${example}`, value);
}

export function checkFunction<Value>(field: string, value: Value): Value {
  if (typeof value === 'function') return value;
  throw invalid(field, 'a function', value);
}
