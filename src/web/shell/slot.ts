/** Returns what shows a value in the element. It is filled again only when that has changed, and is hidden for null. */
export function slot<Value>(
  element: HTMLElement,
  fill: (value: Value) => (Node | string)[],
): (value: Value | null) => void {
  let shown: string | undefined;
  return (value) => {
    const key = JSON.stringify(value);
    if (key === shown) return;
    shown = key;
    element.hidden = value === null;
    element.replaceChildren(...(value === null ? [] : fill(value)));
  };
}
