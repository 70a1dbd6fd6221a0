import { FROZEN, GROUP } from '../bodies/bodies.ts';
import { ESCAPE_RANGE, unbury } from '../bodies/free-place.ts';
import type { Handle } from '../bodies/handle.ts';
import type { EventSink, Scene } from '../bodies/scene.ts';
import { type Bounds, boundsOf } from '../geometry/point.ts';
import type { Collider } from '../terrain/collider.ts';
import type { WorldEvents } from './events.ts';
import { OldWalls } from './old-walls.ts';
import type { Roster } from './roster.ts';

/** A thing may be resting on segments this far from it, in px. */
const CONTACT_MARGIN = 4;

/** Keeps a World's things in step with the edits of its terrain. */
export class EditWatch {
  private readonly scene: Scene;
  private readonly roster: Roster;
  private readonly events: EventSink<WorldEvents>;
  /** How many of the terrain's edits have been dealt with. */
  private seen = 0;
  /** The walls round each frozen thing before it was buried. Paint may have joined them, but they still hold it in. */
  private prisons = new WeakMap<Handle, OldWalls>();

  constructor(scene: Scene, roster: Roster, events: EventSink<WorldEvents>) {
    this.scene = scene;
    this.roster = roster;
    this.events = events;
  }

  /** Makes a collider the terrain, and frees everything from it. */
  watch(collider: Collider): void {
    const { scene } = this;
    if (collider === scene.obstacles.collider) this.catchUp();
    else this.prisons = new WeakMap();
    scene.obstacles.collider = collider;
    this.seen = collider.revision;
    this.freeAll();
  }

  /** Announces the edits since the last call, and wakes and frees the things near them. */
  catchUp(): void {
    const { collider } = this.scene.obstacles;
    if (this.seen === collider.revision) return;
    const edits = collider.edits.since(this.seen);
    this.seen = collider.revision;
    if (!edits) {
      this.announce({ left: 0, top: 0, right: collider.width, bottom: collider.height });
      this.freeAll();
      return;
    }
    const retraced = new Set<number>();
    const unpainted = new Map<number, Float64Array>();
    for (const { bounds, chunks, before } of edits) {
      if (bounds) this.announce({ ...bounds });
      chunks.forEach((chunk, i) => {
        retraced.add(chunk);
        if (before && !unpainted.has(chunk)) unpainted.set(chunk, before[i]);
      });
    }
    const isEverywhere = edits.some(({ bounds }) => !bounds);
    const onlyAdds = edits.every(({ before }) => before);
    const { flags } = this.scene.bodies;
    for (const thing of this.roster.things) {
      // More ground cannot free what is wholly frozen, and a search that fails is the slowest kind.
      if (onlyAdds && (flags[thing.row] & (FROZEN | GROUP)) === FROZEN) continue;
      if (isEverywhere || this.isNear(thing, retraced)) this.free(thing, unpainted);
    }
  }

  private announce(bounds: Bounds): void {
    if (this.events.wants('terrain')) this.events.push('terrain', { bounds });
  }

  private isNear({ row }: Handle, chunks: Set<number>): boolean {
    const { bodies, obstacles } = this.scene;
    const box = this.boxRound(row, bodies.flags[row] & FROZEN ? ESCAPE_RANGE : 0);
    let isNear = false;
    obstacles.collider.grid.eachChunkIn(box, (chunk) => {
      isNear ||= chunks.has(chunk);
    });
    return isNear;
  }

  private freeAll(): void {
    for (const thing of this.roster.things) this.free(thing, null);
  }

  /** `unpainted` has the segments that painted chunks had before. Null if the past is unknown. */
  private free(thing: Handle, unpainted: Map<number, Float64Array> | null): void {
    const { scene, prisons } = this;
    const { row } = thing;
    const isFrozen = (): boolean => (scene.bodies.flags[row] & FROZEN) !== 0;
    const prison = isFrozen() ? prisons.get(thing) : undefined;
    let walls = prison?.surround(thing) ? prison : null;
    // Most things near an edit still fit where they are, and never ask.
    const wallsRound = (): OldWalls | null => {
      walls ??= unpainted && new OldWalls(scene, this.boxRound(row, ESCAPE_RANGE), unpainted);
      return walls;
    };
    unbury(scene, row, ESCAPE_RANGE, (dx, dy) => wallsRound()?.allow(row, dx, dy) ?? true);
    const kept = isFrozen() ? wallsRound() : null;
    if (kept) prisons.set(thing, kept);
    else prisons.delete(thing);
  }

  private boxRound(row: number, margin: number): Bounds {
    const { x, y, radius } = this.scene.bodies;
    const members = this.scene.bodies.membersOf(row);
    const rows = members.length > 0 ? members : [row];
    const { left, top, right, bottom } = boundsOf(rows.map((each) => ({ x: x[each], y: y[each] })));
    const reach = rows.reduce((most, each) => Math.max(most, radius[each]), 0) + CONTACT_MARGIN + margin;
    return { left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach };
  }
}
