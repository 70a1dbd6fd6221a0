/** Snapshots and replays store an index into this list. */
export const STATUSES = ['playing', 'won', 'lost'] as const;
export type Status = (typeof STATUSES)[number];
