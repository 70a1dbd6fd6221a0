/** Calls `letGo` when keys come up, and also when they may have with no `keyup`. `isUp` says which, by their codes. */
export function onKeyRelease(letGo: (isUp: (code: string) => boolean) => void, signal: AbortSignal): void {
  const options = { signal, capture: true };
  const listen = ({ type, code, key, metaKey, shiftKey }: KeyboardEvent): void => {
    // While Cmd is down, macOS sends a keyup for modifier keys only.
    if (metaKey || key === 'Meta' || /^Meta/.test(code)) letGo((held) => !(shiftKey && held.startsWith('Shift')));
    if (type === 'keyup') letGo((held) => held === code);
  };
  addEventListener('keydown', listen, options);
  addEventListener('keyup', listen, options);
  // Another window takes the keyup, and so does the browser's own menu, unless a later listener keeps it shut.
  addEventListener('blur', () => letGo(() => true), { signal });
  addEventListener('contextmenu', (event) => setTimeout(() => letGo(() => !event.defaultPrevented)), options);
}
