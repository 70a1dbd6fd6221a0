// The page's address says which work is open, so that a reload comes back to it in each tab.

/** Null outside the studio, and '' for a plain `#studio`. */
export function workInAddress(): string | null {
  return /^#studio=?(\w*)$/.exec(location.hash)?.[1] ?? null;
}

export function showInAddress(id: string | null): void {
  if (id !== workInAddress())
    history.replaceState(history.state, '', location.pathname + location.search + (id === null ? '' : `#studio=${id}`));
}
