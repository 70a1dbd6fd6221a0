/** The controls whose default keys or buttons give way to a game's own use of them. */
const YIELDING = ['up', 'dash', 'action'];

/** A copy of a game's bindings, with the defaults for what they leave out. Only `up` and `jump` come to share one. */
export function withDefaults<Bindings extends object>(defaults: Bindings, given: Partial<Bindings>): Bindings {
  const own = Object.entries<unknown>(given).filter(([, bound]) => bound !== undefined);
  const isTaken = (control: string, code: string): boolean =>
    YIELDING.includes(control) &&
    own.some(([other, bound]) => (control !== 'up' || other !== 'jump') && [bound].flat().includes(code));
  const rest = Object.entries(defaults).map(([control, codes]: [string, string[]]) => [
    control,
    codes.filter((code) => !isTaken(control, code)),
  ]);
  return structuredClone(Object.fromEntries([...rest, ...own]));
}
