// The fragment of the page's address says what is open, so that a reload comes back to it in each tab.

/** 'studio' edits and 'play' plays the stored work with that id. 'game' plays and 'remix' edits the work that a link holds. */
export interface Address {
  kind: 'studio' | 'play' | 'game' | 'remix';
  value: string;
}

/** Null for the title. */
export function readAddress(): Address | null {
  const [, kind, value] = /^#(studio|play|game|remix)(?:=|$)(.*)$/.exec(location.hash) ?? [];
  return kind ? { kind: kind as Address['kind'], value } : null;
}

/** The id of the work that is being edited, or null. */
export function showInAddress(id: string | null): void {
  const hash = id === null ? '' : `#studio=${id}`;
  if (hash !== location.hash) history.replaceState(history.state, '', location.pathname + location.search + hash);
}

/** A game has a shell of its own, so the page loads again. */
export function goTo({ kind, value }: Address): void {
  history.replaceState(history.state, '', `#${kind}=${value}`);
  location.reload();
}
