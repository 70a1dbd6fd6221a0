import { animate, clickWithAnyFinger, type PadButton } from '../../canvas/index.ts';
import type { GarabatoError } from '../../errors.ts';
import type { Game } from '../../game/index.ts';
import { joinGame, type OnlineOptions, type Profile, type RoomEvent, type Session } from '../../net/index.ts';
import { ROOM_PARAMETER } from '../../net/protocol.ts';
import { Controls } from '../shell/controls.ts';
import { addStyle, isTyping, make } from '../shell/dom.ts';
import { Menu, type Way } from '../shell/menu.ts';
import { STYLE as SHELL_STYLE } from '../shell/style.ts';
import { Hud } from './hud.ts';
import { type Actions, joinSheet, resultsSheet, roomSheet, troubleSheet, waitingSheet } from './sheets.ts';
import { RoomSound, Stage } from './stage.ts';
import { keepProfile, keepTicket, recallProfile, recallTicket } from './storage.ts';
import { STYLE } from './style.ts';

/** In seconds: the cheer between a win and its results, and the most that one frame may count for. */
const CHEER = 1.2;
const LONGEST_FRAME = 0.25;
const WAYS: Record<string, Way> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

const roomInLink = (): string | null => new URLSearchParams(location.search).get(ROOM_PARAMETER);

/** The page of `garabato host`: it asks for a name, joins, and plays. It fills the window. */
export class Page {
  readonly #title: string;
  readonly #usesAction: boolean;
  readonly #rules: OnlineOptions;
  readonly #root = make('div', { className: 'shell online' });
  readonly #canvas = make('canvas', { ariaLabel: 'The level' });
  readonly #field = make('div', { className: 'field' }, this.#canvas);
  readonly #sound = new RoomSound();
  readonly #controls = new Controls(this.#root, this.#field);
  readonly #menu = new Menu(this.#sound, (isOpen) => {
    this.#field.inert = isOpen;
    this.#controls.forget();
    this.#controls.enabled = !isOpen;
  });
  readonly #hud = new Hud({
    respawn: () => this.session?.respawn(),
    mute: () => this.#toggleMute(),
    menu: () => this.#openMenu(),
  });
  readonly #actions: Actions = {
    back: () => this.#menu.show(null),
    leave: () => void this.session?.leave(),
    startRound: (mode) => {
      if (this.session?.mayStartRound) this.session.startRound(mode);
      this.#menu.show(null);
    },
  };
  /** Null while there is no session. */
  #stage: Stage | null = null;
  #pointer: PointerEvent | null = null;
  #sinceWin = 0;
  #profile = recallProfile();

  constructor(title: string, rules: OnlineOptions, usesAction: boolean) {
    this.#title = title;
    this.#usesAction = usesAction;
    this.#rules = rules;
    addStyle(SHELL_STYLE + STYLE);
    this.#field.append(this.#hud.element);
    this.#root.append(this.#field, this.#menu.element);
    document.body.append(this.#root);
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
    clickWithAnyFinger(this.#root);
    // A button that kept the focus after a click would take the space bar from the game.
    this.#field.addEventListener(
      'click',
      ({ detail, target }) => detail > 0 && (target as Element).closest('button')?.blur(),
    );
    this.#canvas.addEventListener('pointerdown', (event) => {
      if (event.button === 0) this.#pointer = event;
    });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => {
        if (event.pointerId === this.#pointer?.pointerId) this.#pointer = event.buttons & 1 ? event : null;
      });
    }
    addEventListener('keydown', (event) => this.#pressKey(event));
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
    this.#stage = new Stage(this.#canvas, session, this.#controls, this.#sound, this.#usesAction);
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
    for (const press of this.#controls.padPresses()) this.#pressPad(press);
    const stage = this.#stage;
    if (!stage) return;
    stage.frame(seconds, this.#menu.sheet ? null : this.#pointer);
    this.#hud.update(stage.session, seconds, this.#controls.device, this.#usesAction);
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
    this.#hud.showMuted(this.#sound.muted);
  }

  #pressKey(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey, repeat } = event;
    const { sheet } = this.#menu;
    if (ctrlKey || metaKey || altKey || (isTyping(event) && code !== 'Escape')) return;
    // A key that is still held from the game must not work the menu.
    if (repeat) return void (sheet && code !== 'Tab' && event.preventDefault());
    if (code === 'KeyM') this.#toggleMute();
    else if (code === 'Escape') (sheet ? sheet.back : () => this.#openMenu())?.();
    else if (sheet && WAYS[code]) this.#menu.move(WAYS[code]);
    else if (!sheet && code === 'KeyR') this.session?.respawn();
  }

  #pressPad(press: PadButton): void {
    const menu = this.#menu;
    if (!menu.sheet) {
      if (press === 'start') this.#openMenu();
      if (press === 'y') this.session?.respawn();
    } else if (press === 'a') menu.press();
    else if (press === 'b' || press === 'start') menu.sheet.back?.();
    else if (press === 'up' || press === 'down' || press === 'left' || press === 'right') menu.move(press);
  }
}
