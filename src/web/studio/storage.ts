// The works that are kept in the browser's IndexedDB. A work's files are stored once, apart from its steps.
import { newId, titleOf, type Work } from './work.ts';

const DATABASE = 'garabato studio';
const STORES = ['works', 'files'];
const FORMAT = { name: 'garabato work', version: 1 };

export interface StoredWork extends Omit<Work, 'files'> {
  name: string;
  version: number;
  title: string;
  /** In ms since 1970. */
  changed: number;
  /** New each time that it is written. */
  revision: string;
}

export class WorkStorage {
  #database: Promise<IDBDatabase> | undefined;
  /** The revision of each work that this tab last read or wrote. */
  readonly #revisions = new Map<string, string>();
  /** What the storage would not take. It lasts as long as the page. */
  readonly #unstored = new Map<string, { work: Work; record: StoredWork }>();

  isStored({ id }: Work): boolean {
    return !this.#unstored.has(id);
  }

  /** Whether closing the page would lose edits. */
  get isAtRisk(): boolean {
    return [...this.#unstored.values()].some(({ work }) => work.done > 0);
  }

  /** The latest first. What this version cannot read is left where it is. */
  async list(): Promise<StoredWork[]> {
    const found = await this.#transact('readonly', (works) => works.getAll()).catch(() => []);
    const stored = found.filter(isReadable).filter(({ id }) => !this.#unstored.has(id));
    return [...stored, ...[...this.#unstored.values()].map(({ record }) => record)].sort(
      (a, b) => b.changed - a.changed,
    );
  }

  async take({ id, title, reading, steps, done, revision }: StoredWork): Promise<Work> {
    const unstored = this.#unstored.get(id);
    if (unstored) return unstored.work;
    const files = await this.#transact('readonly', (_, store) => store.get(id));
    if (!(files?.[0]?.bytes instanceof Uint8Array)) throw new Error(`The browser has lost the drawing of ${title}.`);
    this.#revisions.set(id, revision);
    return { id, files, reading, steps, done };
  }

  /** If another tab has changed the work meanwhile, this one gets a new id, and both are kept. */
  async put(work: Work): Promise<void> {
    const { id, files } = work;
    const record = recordOf(work);
    try {
      await this.#transact('readwrite', (works, fileStore) => {
        const reading = works.get(id);
        reading.onsuccess = () => {
          const isOwn = reading.result && reading.result.revision === this.#revisions.get(id);
          if (reading.result && !isOwn) record.id = newId();
          if (!isOwn) fileStore.put(files, record.id);
          works.put(record, record.id);
        };
        return reading;
      });
      work.id = record.id;
      this.#revisions.set(work.id, record.revision);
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
    try {
      sessionStorage.setItem(DATABASE, JSON.stringify(recordOf(work)));
      return this.#revisions.has(work.id);
    } catch {
      return false;
    }
  }

  /** Stores what a note holds, if there is one, and throws it away. */
  async followNote(): Promise<void> {
    const note = JSON.parse(sessionStorage.getItem(DATABASE) ?? 'null');
    sessionStorage.removeItem(DATABASE);
    const record = isReadable(note) && (await this.list()).find(({ id }) => id === note.id);
    if (record && record.changed <= note.changed)
      await this.put(await this.take({ ...note, revision: record.revision }));
  }

  async remove(id: string): Promise<void> {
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
    if (record?.revision === this.#revisions.get(id)) await this.remove(id);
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

function recordOf(work: Work): StoredWork {
  const { id, reading, steps, done } = work;
  return { ...FORMAT, id, title: titleOf(work), reading, steps, done, changed: Date.now(), revision: newId() };
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

const isReadable = (found: Partial<StoredWork> | null): found is StoredWork =>
  found?.name === FORMAT.name &&
  found.version === FORMAT.version &&
  [found.id, found.title].every((text) => typeof text === 'string') &&
  found.reading instanceof Object &&
  Array.isArray(found.steps) &&
  found.steps.every((step) => Array.isArray(step) && step.every((edit) => edit instanceof Object)) &&
  found.done === found.steps.slice(0, found.done).length;
