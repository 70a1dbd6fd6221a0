import { checkChoice, checkFunction, checkObject } from '../errors.ts';
import type { Thing } from '../types/thing.ts';
import type { RuleRunner } from './rule-runner.ts';
import type { Actor, EventRecord, Game, GameEvents } from './types.ts';

type Type = keyof GameEvents;
type Handler = (event: never) => void;

/** Whether each can be refused. */
const REFUSABLE: Record<Type, boolean> = {
  hurt: true,
  stomp: true,
  collect: true,
  checkpoint: true,
  exit: true,
  end: true,
  out: true,
  kick: true,
  spring: true,
  door: true,
  switch: true,
  crumble: true,
  restart: false,
  room: false,
  step: false,
};
const TYPES = Object.keys(REFUSABLE) as Type[];

/** A game's handlers, and the record of what they let happen. */
export class Events {
  /** Of the last whole step. */
  records: readonly EventRecord[] = [];
  private gathered: EventRecord[] = [];
  /** Each list is replaced rather than changed, so a handler can be added or taken off during an event. */
  private readonly handlers = new Map<Type, { handler: Handler; on: boolean }[]>();
  private readonly game: Game;
  private readonly runner: RuleRunner;

  constructor(game: Game, runner: RuleRunner) {
    this.game = game;
    this.runner = runner;
  }

  on(type: Type, given: Handler): () => void {
    checkChoice('The event type', type, TYPES);
    checkFunction('The handler', given);
    const { runner, handlers } = this;
    const handler: Handler = runner.isRunning
      ? runner.adopt(type, given)
      : (event) => runner.report(null, `A handler of '${type}'`, () => given(event), false);
    const entry = { handler, on: true };
    handlers.set(type, [...(handlers.get(type) ?? []), entry]);
    return () => {
      entry.on = false;
      handlers.set(type, handlers.get(type)?.filter((other) => other !== entry) ?? []);
    };
  }

  emit(type: Type, detail: object): boolean {
    if (type === 'step' && !this.handlers.has(type)) return true;
    checkChoice('The event type', type, TYPES);
    const event = {
      ...checkObject('The event', detail, '{ player, actor }'),
      type,
      defaultPrevented: false,
      preventDefault(): void {
        event.defaultPrevented = REFUSABLE[type];
      },
    };
    for (const entry of this.handlers.get(type) ?? []) if (entry.on) entry.handler(event as never);
    if (!event.defaultPrevented && type !== 'step') this.gathered.push(this.recordOf(type, detail));
    return !event.defaultPrevented;
  }

  endStep(): void {
    if (this.records.length + this.gathered.length > 0) [this.records, this.gathered] = [this.gathered, []];
  }

  forget(): void {
    [this.records, this.gathered] = [[], []];
  }

  private recordOf(type: EventRecord['type'], detail: { player?: Thing | null; actor?: Actor | null }): EventRecord {
    const { player, actor } = detail;
    const { x, y } = actor?.thing ?? player ?? this.game.player;
    const plain = Object.entries<unknown>(detail).filter(([, value]) => ['string', 'boolean'].includes(typeof value));
    const seat = (player && this.game.seatOf(player)?.index) ?? null;
    return { ...Object.fromEntries(plain as [string, string][]), type, seat, word: actor?.word ?? null, x, y };
  }
}
