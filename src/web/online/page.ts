import { animate } from '../../canvas/index.ts';
import type { GarabatoError } from '../../errors.ts';
import type { Game } from '../../game/index.ts';
import { joinGame, type OnlineOptions, type Profile, type RoomEvent, type Session } from '../../net/index.ts';
import { ROOM_PARAMETER } from '../../net/protocol.ts';
import { addStyle } from '../shell/dom.ts';
import { Playfield } from '../shell/playfield.ts';
import { Shortcuts } from '../shell/shortcuts.ts';
import type { TopBarActions } from '../shell/top-bar.ts';
import { RoomHud } from './hud.ts';
import { type Actions, joinSheet, resultsSheet, roomSheet, troubleSheet, waitingSheet } from './sheets.ts';
import { RoomSound, Stage } from './stage.ts';
import { keepProfile, keepTicket, recallProfile, recallTicket } from './storage.ts';
import { STYLE } from './style.ts';

/** In seconds: the cheer between a win and its results, and the most that one frame may count for. */
const CHEER = 1.2;
const LONGEST_FRAME = 0.25;

const roomInLink = (): string | null => new URLSearchParams(location.search).get(ROOM_PARAMETER);

/** The page of `garabato host`: it asks for a name, joins, and plays. It fills the window. */
export class Page {
  readonly #title: string;
  readonly #usesAction: boolean;
  readonly #rules: OnlineOptions;
  readonly #sound = new RoomSound();
  readonly #playfield = new Playfield(this.#sound);
  readonly #menu = this.#playfield.menu;
  readonly #actions: Actions & TopBarActions = {
    restart: () => {
      if (this.#menu.sheet?.kind === 'won') return;
      this.#menu.sheet?.back?.();
      this.session?.respawn();
    },
    toggleMute: () => this.#toggleMute(),
    openMenu: () => this.#openMenu(),
    back: () => this.#menu.show(null),
    leave: () => void this.session?.leave(),
    startRound: (mode) => {
      if (this.session?.mayStartRound) this.session.startRound(mode);
      this.#menu.show(null);
    },
  };
  readonly #hud = new RoomHud(this.#actions);
  readonly #shortcuts = new Shortcuts(this.#menu, this.#actions);
  /** Null while there is no session. */
  #stage: Stage | null = null;
  #pointer: PointerEvent | null = null;
  #sinceWin = 0;
  #profile = recallProfile();

  constructor(title: string, rules: OnlineOptions, usesAction: boolean) {
    this.#title = title;
    this.#usesAction = usesAction;
    this.#rules = rules;
    addStyle(STYLE);
    this.#playfield.root.classList.add('online');
    this.#playfield.field.append(this.#hud.element);
    this.#listen();
    animate((seconds) => this.#frame(Math.min(seconds, LONGEST_FRAME)));
    if (recallTicket(roomInLink())) void this.#join(this.#profile);
    else this.#askName();
  }

  /** For the browser's console, as on the page of `garabato play`. */
  get session(): Session | undefined {
    return this.#stage?.session;
  }

  get game(): Game | undefined {
    return this.session?.game;
  }

  #listen(): void {
    this.#playfield.canvas.addEventListener('pointerdown', (event) => {
      if (event.button === 0) this.#pointer = event;
    });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => {
        if (event.pointerId === this.#pointer?.pointerId) this.#pointer = event.buttons & 1 ? event : null;
      });
    }
    addEventListener('pagehide', () => this.session && keepTicket(this.session.ticket));
  }

  #askName(): void {
    this.#menu.show(joinSheet(this.#title, this.#profile, !roomInLink(), (profile) => void this.#join(profile)));
  }

  async #join(profile: Profile): Promise<void> {
    this.#profile = profile;
    keepProfile(profile);
    this.#menu.show(waitingSheet());
    const ticket = recallTicket(roomInLink());
    keepTicket('');
    try {
      this.#play(await joinGame(location.href, { ...this.#rules, ...profile, ticket }));
    } catch (error) {
      const { code, message } = error as GarabatoError;
      this.#showTrouble(message, code === 'other-release' || code === 'other-rules');
    }
  }

  #play(session: Session): void {
    history.replaceState(null, '', `?${ROOM_PARAMETER}=${session.room}`);
    this.#stage = new Stage(this.#playfield.canvas, session, this.#playfield.controls, this.#sound, this.#usesAction);
    this.#menu.show(null);
    session.on('confirmed', ({ events }) => {
      for (const event of events) {
        if (!('name' in event) || !['join', 'leave', 'finish', 'round'].includes(event.type)) continue;
        this.#hud.tell(event as RoomEvent, session);
        if (event.type === 'round') this.#menu.show(null);
        if (event.type === 'finish' && session.round.mode === 'race') this.#sound.play('checkpoint');
      }
    });
    session.on('close', ({ reason, message }) => {
      this.#stage = null;
      // The seat may still be kept when the player tries again.
      if (reason === 'connection-lost') keepTicket(session.ticket);
      if (reason === 'left') this.#askName();
      else this.#showTrouble(message, false);
    });
  }

  #showTrouble(message: string, isStale: boolean): void {
    const openAnother = (): void => {
      history.replaceState(null, '', location.pathname);
      this.#askName();
    };
    const retry = (): void => (isStale ? location.reload() : void this.#join(this.#profile));
    this.#menu.show(troubleSheet(message, { 'Try again': retry, 'Open a new room': openAnother }));
  }

  #frame(seconds: number): void {
    for (const press of this.#playfield.controls.padPresses()) this.#shortcuts.pressPad(press);
    const stage = this.#stage;
    if (!stage) return;
    stage.frame(seconds, this.#menu.sheet ? null : this.#pointer);
    this.#hud.update(stage.session, seconds, this.#playfield.controls.device, this.#usesAction);
    const before = this.#sinceWin;
    this.#sinceWin = stage.session.round.over ? before + seconds : 0;
    if (before < CHEER && this.#sinceWin >= CHEER) this.#openMenu();
  }

  #openMenu(): void {
    const { session } = this;
    if (session) this.#menu.show((session.round.over ? resultsSheet : roomSheet)(session, this.#actions));
  }

  #toggleMute(): void {
    this.#sound.muted = !this.#sound.muted;
    this.#sound.wake();
    this.#hud.bar.showMuted(this.#sound.muted);
  }
}
