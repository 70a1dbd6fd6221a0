// The studio: which work and which of its levels is open, and the dialogs that change that.
import type { Warning } from '../../level/index.ts';
import type { Checker } from '../check/index.ts';
import { download } from '../files.ts';
import { element, progressPainter, say, showWarnings } from '../notices.ts';
import { addStyle } from '../shell/dom.ts';
import type { Shell } from '../shell/shell.ts';
import { goTo, showInAddress } from './address.ts';
import { blankPage } from './blank.ts';
import { complain } from './cards.ts';
import { Coach } from './coach.ts';
import type { Draft } from './draft.ts';
import { Editor, type EditorActions } from './editor.ts';
import { save } from './jobs.ts';
import { Keeper } from './keeper.ts';
import { OpenWork } from './open-work.ts';
import { type OnProgress, openFiles, warningsOf } from './opening.ts';
import { showGames } from './panels/games.ts';
import { showLevels } from './panels/levels.ts';
import { showShare } from './panels/share.ts';
import { askForPhoto } from './photo/dialog.ts';
import type { StoredWork } from './records.ts';
import { workFromLink } from './sharing/link.ts';
import { STYLE } from './style.ts';
import { renewThumbnail } from './thumbnails.ts';
import { newTitle } from './titles.ts';
import {
  gameNameOf,
  levelsOf,
  MOST_LEVELS,
  moveLevel,
  newId,
  newWork,
  type Page,
  type Reading,
  reread,
  type Work,
} from './work.ts';

const UNKEPT: Warning = {
  code: 'unkept',
  message:
    'The browser’s storage is full or blocked, so this work will not outlast the page. Share it, or save it as an SVG.',
};

/** A new drawing begins a game, or is one more level of this one. */
type Use = 'game' | 'level';

export class Studio {
  readonly #shell: Shell;
  readonly #checker: Checker;
  readonly #coach: Coach;
  readonly #keeper = new Keeper((work, wasStored) => this.#kept(work, wasStored));
  /** Null while the player is elsewhere in the game. */
  #editor: Editor | null = null;
  /** The latest load that was begun. An earlier one is dropped. */
  #loading: object | null = null;
  #isSaving = false;
  #saveWarnings: Warning[] = [];

  constructor(shell: Shell, checker: Checker) {
    this.#shell = shell;
    this.#checker = checker;
    this.#coach = new Coach(shell);
    addStyle(STYLE);
    shell.on('level', (_, place) => place === 'free' || this.#leave());
  }

  /** Opens the work of that id, or else the latest, or else a new page. */
  async resume(id = this.#keeper.lastId): Promise<void> {
    const all = (await this.#keeper.list()).filter(({ deleted }) => deleted === undefined);
    const record = all.find((each) => each.id === id) ?? all[0];
    try {
      if (record) return await this.#take(record);
    } catch (error) {
      await this.#openBlank('game', false);
      throw new Error(`Your last work did not open, and has been left under Games. ${(error as Error).message}`);
    }
    await this.#openBlank('game', false);
  }

  /** As a new work. If they are refused this throws, and nothing changes. */
  async openFiles(files: File[]): Promise<void> {
    await this.#add('game', files);
  }

  /** Opens a copy of the work that a link holds. */
  async remix(link: string): Promise<void> {
    await this.#load(async (onProgress) => OpenWork.load(await workFromLink(link), onProgress));
  }

  get #open(): OpenWork {
    return (this.#editor as Editor).open;
  }

  /** Without a `title`, a new game is named after its file. Resolves to false if another load has taken its place. */
  #add(use: Use, files: File[], title?: string): Promise<boolean> {
    return this.#load(async (onProgress) => {
      const before = use === 'level' ? this.#open : null;
      if (before && before.drafts.length >= MOST_LEVELS)
        throw new Error(`A game may have ${MOST_LEVELS} levels. Delete one first.`);
      const draft = await openFiles(files, before?.work.pages ?? [], onProgress);
      const { page } = draft;
      const work = before
        ? { ...before.work, pages: [...before.work.pages, page], open: page.room, isKept: true }
        : newWork(title ?? page.files[0].name, [page]);
      const open = await OpenWork.load(work, onProgress, [draft, ...(before?.drafts ?? [])]);
      if (before) open.shareHero([draft]);
      return open;
    });
  }

  async #openBlank(use: Use, isLong: boolean): Promise<void> {
    if (!(await this.#add(use, [blankPage(isLong)], newTitle())) || !this.#editor) return;
    const editor = this.#editor;
    // The far end of a long page is too far to show.
    if (!isLong) editor.begin('pen');
    const isTaught = use === 'level' || isLong || !this.#coach.begin(editor.open.draft.page);
    if (isTaught) editor.tell(`Draw a way to the flag${isLong ? ', far off to the right' : ''}.`);
  }

  async #openPhoto(use: Use): Promise<void> {
    const drawing = await askForPhoto(this.#shell.root);
    if (!drawing || !(await this.#add(use, [drawing], newTitle()))) return;
    this.#change((work) => Object.assign(work, { isKept: true }));
    element('warnings').removeAttribute('open');
    this.#editor?.begin('lasso');
    this.#editor?.tell('Draw a loop round your hero, and press Hero. Do the same for the goal, with “It is…”.', 20);
  }

  async #take(record: StoredWork): Promise<void> {
    await this.#load(async (onProgress) => OpenWork.load(await this.#keeper.storage.take(record), onProgress), true);
  }

  /** The open work with some changes, for which a page may have to be loaded. */
  #reopen(changes: Partial<Work>): Promise<boolean> {
    const { work, drafts } = this.#open;
    return this.#load((onProgress) => OpenWork.load({ ...work, ...changes }, onProgress, drafts));
  }

  /** If edits would be lost, the work is kept as it is and this is a copy. */
  #reread(change: Reading): Promise<boolean> {
    const { work, draft } = this.#open;
    const { page, isWhole } = reread(draft.page, change);
    return this.#reopen({
      pages: work.pages.with(work.pages.indexOf(draft.page), page),
      id: isWhole ? work.id : newId(),
    });
  }

  async #load(load: (onProgress: OnProgress) => Promise<OpenWork>, isStored = false): Promise<boolean> {
    const loading = {};
    const paint = progressPainter();
    this.#editor?.finishInput();
    this.#loading = loading;
    try {
      await this.#keeper.settle();
      const open = await load((progress) => {
        if (loading !== this.#loading) throw new Error('A later load has begun.');
        return paint(progress);
      });
      for (const draft of open.drafts) if (!draft.page.thumbnail) await renewThumbnail(draft);
      if (loading === this.#loading) this.#show(open, isStored);
    } catch (error) {
      if (loading === this.#loading) throw error;
    } finally {
      if (loading === this.#loading || !this.#loading) say('progress');
    }
    return loading === this.#loading;
  }

  #show(open: OpenWork, isStored: boolean, carryOn = false): void {
    const setting = { shell: this.#shell, checker: this.#checker, coach: this.#coach, actions: this.#actions };
    this.#editor = Editor.open(setting, open, this.#editor, carryOn);
    this.#keeper.follow(open.work);
    this.#saveWarnings = [];
    if (isStored) showInAddress(open.work.id);
    else this.#keeper.keep();
    say('error');
    this.#showWarnings(!isStored);
    if (!open.draft.level.markers.some(({ kind }) => kind === 'goal' || kind === 'exit'))
      this.#editor.tell('To make it a game, place a goal from the markers.');
  }

  readonly #actions: EditorActions = {
    games: () => this.#showGames(),
    levels: () => this.#showLevels(),
    share: () => showShare(this.#shell.root, this.#open, this.#rename),
    save: () => this.#save(),
    changed: (drafts: Draft[]) => {
      this.#saveWarnings = [];
      this.#showWarnings();
      this.#keeper.keep(...drafts);
    },
    turnTo: (room: string, carryOn: boolean) => {
      this.#editor?.finishInput();
      this.#open.work.open = room;
      this.#show(this.#open, false, carryOn);
    },
  };

  readonly #rename = (title: string): void => {
    this.#change((work) => Object.assign(work, { title, isKept: true }));
    this.#editor?.play(true);
  };

  #change(change: (work: Work) => void): void {
    change(this.#open.work);
    this.#keeper.keep();
  }

  #leave(): void {
    this.#loading = null;
    this.#editor?.close();
    this.#editor = null;
    void this.#keeper.settle();
    showWarnings([]);
    showInAddress(null);
  }

  #kept(work: Work, wasStored: boolean): void {
    if (work !== this.#editor?.open.work) return;
    showInAddress(work.id);
    if (wasStored !== this.#keeper.storage.isStored(work)) this.#showWarnings(wasStored);
  }

  #showWarnings(unfolds = false): void {
    if (!this.#editor) return;
    const { work, draft, strayExits } = this.#open;
    showWarnings([
      ...(this.#keeper.storage.isStored(work) ? [] : [UNKEPT]),
      ...this.#saveWarnings,
      ...strayExits.map((message) => ({ code: 'missing-room', message })),
      ...warningsOf(draft),
    ]);
    if (unfolds) element('warnings').toggleAttribute('open', true);
  }

  /** The ways to a new drawing that both dialogs have. */
  #sources(use: Use) {
    return {
      blank: (isLong: boolean) => this.#openBlank(use, isLong).catch(complain),
      open: (files: File[]) => this.#add(use, files).catch(complain),
      photo: () => this.#openPhoto(use).catch(complain),
    };
  }

  async #showGames(): Promise<void> {
    const all = await this.#keeper.list();
    if (!this.#editor) return;
    const { work, draft } = this.#open;
    const others = all.filter(({ id }) => id !== work.id);
    showGames(this.#shell.root, work, draft, others, {
      ...this.#sources('game'),
      rename: this.#rename,
      reread: (change) => this.#reread(change).catch(complain),
      take: (record) => this.#take(record).catch(complain),
      setDeleted: (record, isDeleted) => this.#keeper.setDeleted(record, isDeleted),
    });
  }

  async #showLevels(): Promise<void> {
    await this.#keeper.settle();
    if (!this.#editor) return;
    showLevels(this.#shell.root, () => this.#open.work, {
      ...this.#sources('level'),
      turnTo: ({ room }) => this.#actions.turnTo(room, false),
      move: (page, way) => this.#change((work) => moveLevel(work, page, way)),
      setDeleted: (page, isDeleted) => this.#setDeleted(page, isDeleted).catch(complain),
      play: () => this.#playWhole().catch(complain),
    });
  }

  async #setDeleted(page: Page, isDeleted: boolean): Promise<void> {
    const { pages } = this.#open.work;
    await this.#reopen({
      pages: pages.with(pages.indexOf(page), { ...page, deleted: isDeleted ? Date.now() : undefined }),
    });
  }

  async #playWhole(): Promise<void> {
    const open = this.#open;
    open.playable();
    await this.#keeper.settle();
    if (!this.#keeper.storage.isStored(open.work)) throw new Error(UNKEPT.message);
    goTo({ kind: 'play', value: open.work.id });
  }

  /** One of several levels is named as its exits name it, so that the files are one game to the commands too. */
  async #save(): Promise<void> {
    if (this.#isSaving) return;
    const { work, draft } = this.#open;
    const name = `${levelsOf(work).length > 1 ? draft.page.room : gameNameOf(work)}.svg`;
    this.#isSaving = true;
    this.#editor?.tell(`Saving ${name}…`, Infinity);
    try {
      const { svg, warnings } = await save(draft.page);
      download(new Blob([svg], { type: 'image/svg+xml' }), name);
      this.#editor?.tell(`Saved ${name}`);
      if (draft !== this.#editor?.open.draft || warnings.length === 0) return;
      this.#saveWarnings = warnings;
      this.#showWarnings(true);
    } catch (error) {
      this.#editor?.tell('');
      complain(error);
    } finally {
      this.#isSaving = false;
    }
  }
}
