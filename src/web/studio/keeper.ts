// Keeps the open work in the browser's storage, one write after another, since each must know what the last one left.
import type { Draft } from './draft.ts';
import type { StoredWork } from './records.ts';
import { WorkStorage } from './storage.ts';
import { renewThumbnail } from './thumbnails.ts';
import type { Work } from './work.ts';

/** A level's thumbnail is made once it has been left alone for this many ms. */
const SETTLE = 2500;

export class Keeper {
  readonly storage = new WorkStorage();
  /** The work that was last opened. */
  #work: Work | null = null;
  #queue = Promise.resolve();
  /** How many writes have yet to end. */
  #unwritten = 0;
  /** Those whose thumbnails are out of date. */
  readonly #stale = new Set<Draft>();
  #settling: ReturnType<typeof setTimeout> | undefined;
  readonly #onKept: (work: Work, wasStored: boolean) => void;

  /** `onKept` is called after each write, which may have failed or given the work another id. */
  constructor(onKept: (work: Work, wasStored: boolean) => void) {
    this.#onKept = onKept;
    this.#then(() => this.storage.followNote());
    this.#then(() => this.storage.removeExpired());
    addEventListener('beforeunload', (event) => {
      const isBehind = this.#unwritten > 0 && this.#work && !this.storage.leaveNote(this.#work);
      if (isBehind || this.storage.isAtRisk) event.preventDefault();
    });
  }

  get lastId(): string | undefined {
    return this.#work?.id;
  }

  /** The work that was open is forgotten if it was only looked at. */
  follow(work: Work): void {
    const before = this.#work;
    if (before === work) return;
    void this.settle();
    this.#work = work;
    const isUntouched = before && !before.isKept && before.pages.every(({ steps }) => steps.length === 0);
    if (isUntouched && before.id !== work.id) this.#then(() => this.storage.removeUnchanged(before.id));
  }

  /** `changed` are the drafts that look different now. */
  keep(...changed: Draft[]): void {
    for (const draft of changed) this.#stale.add(draft);
    this.#write();
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.settle(), SETTLE);
  }

  /** Resolves when all is written, with its thumbnails. */
  settle(): Promise<void> {
    const stale = [...this.#stale];
    this.#stale.clear();
    for (const draft of stale) this.#then(() => renewThumbnail(draft), 0);
    if (stale.length > 0) this.#write();
    return this.#queue;
  }

  async list(): Promise<StoredWork[]> {
    await this.settle();
    return this.storage.list();
  }

  setDeleted({ id }: StoredWork, isDeleted: boolean): void {
    this.#then(() => this.storage.setDeleted(id, isDeleted));
  }

  #write(): void {
    const work = this.#work as Work;
    this.#then(async () => {
      const wasStored = this.storage.isStored(work);
      await this.storage.put(work);
      this.#onKept(work, wasStored);
    });
  }

  #then(job: () => Promise<void>, writes = 1): void {
    this.#unwritten += writes;
    this.#queue = this.#queue
      .then(job)
      .catch(() => {})
      .finally(() => {
        this.#unwritten -= writes;
      });
  }
}
