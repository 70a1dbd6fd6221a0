// The works that are kept in the browser's IndexedDB. A work's files are stored apart from its steps, since they seldom change.
import { filesOf, recordOf, type StoredWork, upgrade, workOf } from './records.ts';
import { newId, type Work, type WorkFile } from './work.ts';

const DATABASE = 'garabato studio';
const STORES = ['works', 'files'];
/** What is deleted can be brought back for this many days. */
export const KEPT_DAYS = 30;

const hasExpired = ({ deleted }: { deleted?: number }): boolean =>
  deleted !== undefined && Date.now() > deleted + KEPT_DAYS * 24 * 3600 * 1000;

const recordIn = (found: unknown): StoredWork[] => [upgrade(found) ?? []].flat();

export class WorkStorage {
  #database: Promise<IDBDatabase> | undefined;
  /** The revision of each work that this tab last read or wrote. */
  readonly #revisions = new Map<string, string>();
  /** The id under which each page's files were last read or written. */
  readonly #homes = new WeakMap<WorkFile[], string>();
  /** What the storage would not take. It lasts as long as the page. */
  readonly #unstored = new Map<string, { work: Work; record: StoredWork }>();

  isStored({ id }: Work): boolean {
    return !this.#unstored.has(id);
  }

  /** Whether closing the page would lose edits. */
  get isAtRisk(): boolean {
    return [...this.#unstored.values()].some(
      ({ work, record }) => !record.deleted && work.pages.some(({ done }) => done > 0),
    );
  }

  /** The latest first, with those that are deleted. What this version cannot read is left where it is. */
  async list(): Promise<StoredWork[]> {
    const found = await this.#transact('readonly', (works) => works.getAll()).catch(() => []);
    const stored = found.flatMap(recordIn).filter(({ id }) => !this.#unstored.has(id));
    return [...stored, ...[...this.#unstored.values()].map(({ record }) => record)].sort(
      (a, b) => b.changed - a.changed,
    );
  }

  async take(record: StoredWork): Promise<Work> {
    const { id, pages, revision } = record;
    const unstored = this.#unstored.get(id);
    if (unstored) return unstored.work;
    const files = await this.#transact('readonly', (_, store) => store.get(id));
    const work = workOf({ ...record, pages: pages.filter((page) => !hasExpired(page)) }, files);
    this.#revisions.set(id, revision);
    for (const page of work.pages) this.#homes.set(page.files, id);
    return work;
  }

  /** If another tab has changed the work meanwhile, this one gets a new id, and both are kept. */
  async put(work: Work): Promise<void> {
    const { id, pages } = work;
    const files = filesOf(work);
    const record = recordOf(work);
    try {
      await this.#transact('readwrite', (works, fileStore) => {
        const reading = works.get(id);
        reading.onsuccess = () => {
          const isOwn = reading.result && reading.result.revision === this.#revisions.get(id);
          if (reading.result && !isOwn) record.id = newId();
          if (!isOwn || pages.some((page) => this.#homes.get(page.files) !== id)) fileStore.put(files, record.id);
          works.put(record, record.id);
        };
        return reading;
      });
      work.id = record.id;
      this.#revisions.set(work.id, record.revision);
      for (const page of pages) this.#homes.set(page.files, work.id);
      this.#unstored.delete(id);
    } catch {
      this.#unstored.set(id, { work, record: { ...record, id } });
    }
  }

  /**
   * For a page that is going, which cannot wait for `put`: leaves the steps in the tab's own storage, where a reload finds
   * them. Returns whether it could.
   */
  leaveNote(work: Work): boolean {
    const pages = work.pages.map(({ thumbnail: _, ...page }) => page);
    try {
      sessionStorage.setItem(DATABASE, JSON.stringify(recordOf({ ...work, pages })));
      return work.pages.every(({ files }) => this.#homes.get(files) === work.id);
    } catch {
      return false;
    }
  }

  /** Stores what a note holds, if there is one, and throws it away. */
  async followNote(): Promise<void> {
    const note = upgrade(JSON.parse(sessionStorage.getItem(DATABASE) ?? 'null'));
    sessionStorage.removeItem(DATABASE);
    const record = note && (await this.list()).find(({ id }) => id === note.id);
    if (record && record.changed <= note.changed)
      await this.put(await this.take({ ...note, revision: record.revision }));
  }

  /** Deletes a work so that it can be brought back, or brings it back. */
  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    const deleted = isDeleted ? Date.now() : undefined;
    const unstored = this.#unstored.get(id);
    if (unstored) unstored.record.deleted = deleted;
    await this.#transact('readwrite', (works) => {
      const reading = works.get(id);
      reading.onsuccess = () => reading.result && works.put({ ...reading.result, deleted }, id);
      return reading;
    });
  }

  async removeExpired(): Promise<void> {
    for (const record of await this.list()) if (hasExpired(record)) await this.#remove(record.id);
  }

  async #remove(id: string): Promise<void> {
    this.#unstored.delete(id);
    await this.#transact('readwrite', (works, files) => {
      files.delete(id);
      return works.delete(id);
    });
  }

  /** Unless another tab has drawn on it. */
  async removeUnchanged(id: string): Promise<void> {
    this.#unstored.delete(id);
    const record = await this.#transact('readonly', (works) => works.get(id));
    if (record?.revision === this.#revisions.get(id)) await this.#remove(id);
  }

  /** Gives the request's result once all is on disk. A transaction is stored whole or not at all. */
  async #transact<Result>(
    mode: IDBTransactionMode,
    ask: (works: IDBObjectStore, files: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    this.#database ??= openDatabase();
    const transaction = (await this.#database).transaction(STORES, mode);
    const [works, files] = STORES.map((name) => transaction.objectStore(name));
    const request = ask(works, files);
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}
