// The studio: which drawing is open, and its way to and from the storage and a file.
import type { LoadOptions, Warning } from '../../level/index.ts';
import { download } from '../files.ts';
import { element, progressPainter, say, showWarnings } from '../notices.ts';
import { addStyle } from '../shell/dom.ts';
import type { Shell } from '../shell/shell.ts';
import { showInAddress } from './address.ts';
import { blankPage } from './blank.ts';
import { complain } from './cards.ts';
import type { Draft } from './draft.ts';
import { save } from './jobs.ts';
import { openFiles, openWork, warningsOf } from './opening.ts';
import { showDrawings } from './panels.ts';
import { Room } from './room.ts';
import { type StoredWork, WorkStorage } from './storage.ts';
import { STYLE } from './style.ts';
import { reread, titleOf, type Work } from './work.ts';

const UNKEPT: Warning = {
  code: 'unkept',
  message: 'The browser’s storage is full or blocked, so this work will not outlast the page. Save it as an SVG.',
};

export class Studio {
  readonly #shell: Shell;
  readonly #storage = new WorkStorage();
  /** Null while the player is elsewhere in the game. */
  #room: Room | null = null;
  /** The work that is open, or last was. */
  #work: Work | null = null;
  /** The latest load that was begun. An earlier one is dropped. */
  #loading: object | null = null;
  #keeping = Promise.resolve();
  /** How many writes to the storage have yet to end. */
  #unwritten = 0;
  #isSaving = false;
  #saveWarnings: Warning[] = [];

  constructor(shell: Shell) {
    this.#shell = shell;
    addStyle(STYLE);
    shell.on('level', (_, place) => place === 'free' || this.#leave());
    this.#queue(() => this.#storage.followNote());
    addEventListener('beforeunload', (event) => {
      const isBehind = this.#unwritten > 0 && this.#work && !this.#storage.leaveNote(this.#work);
      if (isBehind || this.#storage.isAtRisk) event.preventDefault();
    });
  }

  /** Opens the work of that id, or else the latest, or else a new page. */
  async resume(id?: string): Promise<void> {
    await this.#keeping;
    const all = await this.#storage.list();
    const record = all.find((each) => each.id === (id ?? this.#work?.id)) ?? all[0];
    try {
      if (record) return await this.#take(record);
    } catch (error) {
      await this.#openBlank(false);
      throw new Error(`Your last work did not open, and has been left under Drawings. ${(error as Error).message}`);
    }
    await this.#openBlank(false);
  }

  /** If they are refused this throws, and nothing changes. */
  async openFiles(files: File[]): Promise<void> {
    await this.#open((onProgress) => openFiles(files, onProgress));
  }

  async #openBlank(isLong: boolean): Promise<void> {
    await this.openFiles([blankPage(isLong)]);
    const isTouch = this.#shell.root.dataset.device === 'touch';
    this.#room?.tell(`Draw a way to the flag${isTouch ? '.' : ', or drop a drawing of your own here.'}`);
  }

  async #take(record: StoredWork): Promise<void> {
    await this.#open(async (onProgress) => openWork(await this.#storage.take(record), onProgress), true);
  }

  async #open(load: (onProgress: LoadOptions['onProgress']) => Promise<Draft>, isStored = false): Promise<void> {
    const loading = {};
    const paint = progressPainter();
    this.#loading = loading;
    try {
      const draft = await load((progress) => {
        if (loading !== this.#loading) throw new Error('A later load has begun.');
        return paint(progress);
      });
      if (loading === this.#loading) this.#show(draft, isStored);
    } catch (error) {
      if (loading === this.#loading) throw error;
    } finally {
      if (loading === this.#loading || !this.#loading) say('progress');
    }
  }

  #show(draft: Draft, isStored: boolean): void {
    const { work } = draft;
    const actions = { drawings: () => this.#showDrawings(), save: () => this.#save(), changed: () => this.#changed() };
    this.#room = Room.open(this.#shell, draft, actions, this.#room);
    const before = this.#work;
    this.#work = work;
    this.#saveWarnings = [];
    // One that was only looked at is not worth a place in storage.
    if (before && before.id !== work.id && before.steps.length === 0)
      this.#queue(() => this.#storage.removeUnchanged(before.id));
    if (isStored) showInAddress(work.id);
    else this.#keep();
    say('error');
    this.#showWarnings(!isStored);
    if (!draft.level.markers.some(({ kind }) => kind === 'goal'))
      this.#room.tell('To make it a game, place a goal from the markers.');
  }

  #leave(): void {
    this.#loading = null;
    this.#room?.close();
    this.#room = null;
    showWarnings([]);
    showInAddress(null);
  }

  #changed(): void {
    this.#saveWarnings = [];
    this.#showWarnings();
    this.#keep();
  }

  #keep(): void {
    const work = this.#work as Work;
    this.#queue(async () => {
      const wasStored = this.#storage.isStored(work);
      await this.#storage.put(work);
      if (!this.#room || work !== this.#work) return;
      showInAddress(work.id);
      if (wasStored !== this.#storage.isStored(work)) this.#showWarnings(wasStored);
    });
  }

  /** One after another, since each write must know what the last one left. */
  #queue(job: () => Promise<void>): void {
    this.#unwritten++;
    this.#keeping = this.#keeping
      .then(job)
      .catch(() => {})
      .finally(() => this.#unwritten--);
  }

  #showWarnings(unfolds = false): void {
    if (!this.#room) return;
    const { draft } = this.#room;
    showWarnings([
      ...(this.#storage.isStored(draft.work) ? [] : [UNKEPT]),
      ...this.#saveWarnings,
      ...warningsOf(draft),
    ]);
    if (unfolds) element('warnings').toggleAttribute('open', true);
  }

  async #showDrawings(): Promise<void> {
    await this.#keeping;
    if (!this.#room) return;
    const { draft } = this.#room;
    const { work } = draft;
    const others = (await this.#storage.list()).filter(({ id }) => id !== work.id);
    showDrawings(this.#shell.root, draft, others, {
      blank: (isLong) => this.#openBlank(isLong).catch(complain),
      open: (files) => files.length > 0 && this.openFiles(files).catch(complain),
      reread: (change) => this.#open((onProgress) => openWork(reread(work, change), onProgress)).catch(complain),
      take: (record) => this.#take(record).catch(complain),
      remove: ({ id }) => this.#queue(() => this.#storage.remove(id)),
    });
  }

  async #save(): Promise<void> {
    if (this.#isSaving) return;
    const work = this.#work as Work;
    const name = `${titleOf(work).replace(/\.\w{1,8}$/, '')}.svg`;
    this.#isSaving = true;
    this.#room?.tell(`Saving ${name}…`, Infinity);
    try {
      const { svg, warnings } = await save(work);
      download(new Blob([svg], { type: 'image/svg+xml' }), name);
      this.#room?.tell(`Saved ${name}`);
      if (work !== this.#work || warnings.length === 0) return;
      this.#saveWarnings = warnings;
      this.#showWarnings(true);
    } catch (error) {
      this.#room?.tell('');
      complain(error);
    } finally {
      this.#isSaving = false;
    }
  }
}
