/** A browser may refuse its storage, even to look at. The result is then null, and the page goes on without it. */
export function tryStorage<Value>(use: () => Value): Value | null {
  try {
    return use();
  } catch {
    return null;
  }
}
