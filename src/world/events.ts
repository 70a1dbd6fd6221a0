import { checkChoice, checkFunction } from '../errors.ts';
import type { Bounds } from '../geometry/point.ts';
import type { BodyEvents, EventSink } from '../types/events.ts';
import type { Thing } from '../types/thing.ts';
import type { AnyThing } from './any-thing.ts';

/** Each event's name, and what its handler is given. */
export interface WorldEvents extends BodyEvents<AnyThing> {
  /** The place to read input. */
  beforeStep: undefined;
  /** After the step's other events. */
  afterStep: undefined;
  /** The terrain has been painted or carved within `bounds`. */
  terrain: { bounds: Bounds };
}

type Type = keyof WorldEvents;
type Queued = { type: Type; event: object };
type Handler = (event: never) => void;

/** Gathers events during a step and delivers them after it, when handlers can safely change anything. */
export class Events implements EventSink<WorldEvents> {
  /** Each list is replaced rather than changed, so a handler can be added or taken off during delivery. */
  private readonly handlers: Record<Type, { handler: Handler; on: boolean }[]> = {
    beforeStep: [],
    afterStep: [],
    touch: [],
    separate: [],
    break: [],
    terrain: [],
    jump: [],
    land: [],
    crush: [],
    outOfBounds: [],
    stomp: [],
    hurt: [],
    enter: [],
    leave: [],
  };
  private queue: Queued[] = [];
  /** How many of the queue have gone out, while it is being delivered. */
  private delivered = 0;

  on(type: Type, handler: Handler): () => void {
    checkChoice('The event type', type, Object.keys(this.handlers));
    const entry = { handler: checkFunction('The handler', handler), on: true };
    this.handlers[type] = [...this.handlers[type], entry];
    return () => {
      entry.on = false;
      this.handlers[type] = this.handlers[type].filter((other) => other !== entry);
    };
  }

  wants(type: Type): boolean {
    return this.handlers[type].length > 0;
  }

  push<Key extends Type>(type: Key, event: WorldEvents[Key]): void {
    this.queue.push({ type, event: event as object });
  }

  emit(type: Type, event?: object): void {
    const handlers = this.handlers[type];
    for (let i = 0; i < handlers.length; i++) {
      const { handler, on } = handlers[i];
      if (on && !(event && namesRemovedThing(event))) handler(event as never);
    }
  }

  /** If a handler throws, the events after its own wait for the next step. Those that handlers cause do too. */
  deliver(): void {
    const due = this.queue.length;
    if (due === 0) return;
    try {
      while (this.delivered < due) {
        const { type, event } = this.queue[this.delivered++];
        this.emit(type, event);
      }
    } finally {
      this.queue.splice(0, this.delivered);
      this.delivered = 0;
    }
  }

  /** What is yet to be delivered about things that are still here. */
  get waiting(): Queued[] {
    const isAboutThings = ({ type }: Queued): boolean => type !== 'terrain' && type !== 'break';
    return this.queue.slice(this.delivered).filter((each) => isAboutThings(each) && !namesRemovedThing(each.event));
  }

  /** `terrain` events stay: whoever draws the ground must hear of every change to it, undone or not. */
  set waiting(events: Queued[]) {
    this.queue = [...this.queue.filter(({ type }) => type === 'terrain'), ...events];
  }
}

/** A link has no id, and `break` is about one that has gone. */
function namesRemovedThing(event: object): boolean {
  return Object.values(event).some((value: Partial<Thing> | null) => value?.alive === false && 'id' in value);
}
