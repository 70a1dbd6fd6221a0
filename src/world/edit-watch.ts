import type { Handle } from '../bodies/handle.ts';
import { FROZEN, GROUP } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { ESCAPE_RANGE, unbury } from '../dynamics/sweeps/free-place.ts';
import { widened } from '../geometry/bounds.ts';
import { type Bounds, boundsOf } from '../geometry/point.ts';
import type { Collider } from '../terrain/collider.ts';
import type { EventSink } from '../types/events.ts';
import type { WorldEvents } from './events.ts';
import { OldWalls } from './old-walls.ts';
import type { Registry } from './registry.ts';

/** A thing may be resting on segments this far from it, in px. */
const CONTACT_MARGIN = 4;

/** What a run of edits comes to. */
interface Backlog {
  isEverywhere: boolean;
  /** Whether they were all paint. */
  onlyAdds: boolean;
  retraced: number[];
  /** The segments that painted chunks had before. Null if the past is unknown. */
  unpainted: [chunk: number, segments: ArrayLike<number>][] | null;
}

interface SavedWatch {
  backlog: Backlog | null;
  prisons: [row: number, box: Bounds, walls: OldWalls['walls']][];
}

/** Keeps a World's things in step with the edits of its terrain. */
export class EditWatch {
  private readonly scene: Scene;
  private readonly registry: Registry;
  private readonly events: EventSink<WorldEvents>;
  /** How many of the terrain's edits have been dealt with. */
  private seen = 0;
  /** The walls round each frozen row before it was buried. Paint may have joined them, but they still hold it in. */
  private prisons = new Map<number, OldWalls>();
  /** What had not been dealt with when the snapshot was taken that the World has come back to. */
  private restored: Backlog | null = null;

  constructor(scene: Scene, registry: Registry, events: EventSink<WorldEvents>) {
    this.scene = scene;
    this.registry = registry;
    this.events = events;
  }

  /** Makes a collider the terrain, and frees everything from it. */
  watch(collider: Collider): void {
    const { scene } = this;
    if (collider === scene.obstacles.collider) this.catchUp();
    else this.prisons.clear();
    scene.obstacles.collider = collider;
    this.seen = collider.revision;
    this.restored = null;
    this.freeAll();
  }

  /** Announces the edits since the last call, and wakes and frees the things near them. */
  catchUp(): void {
    const backlog = this.backlog();
    if (!backlog) return;
    this.announce();
    this.restored = null;
    const retraced = new Set(backlog.retraced);
    const unpainted = backlog.unpainted && new Map(backlog.unpainted);
    for (const thing of this.registry.things) {
      // More ground cannot free what is wholly frozen, and a search that fails is the slowest kind.
      if (backlog.onlyAdds && (this.scene.bodies.flags[thing.row] & (FROZEN | GROUP)) === FROZEN) continue;
      if (backlog.isEverywhere || this.isNear(thing, retraced)) this.free(thing, unpainted);
    }
  }

  /** A thing has been removed. */
  forget(row: number): void {
    this.prisons.delete(row);
  }

  save(): SavedWatch {
    return { backlog: this.backlog(), prisons: [...this.prisons].map(([row, { box, walls }]) => [row, box, walls]) };
  }

  /** The terrain is by now what it was then, so the edits that made it so are announced and move nothing. */
  load({ backlog, prisons }: SavedWatch): void {
    this.announce();
    this.restored = backlog && {
      ...backlog,
      unpainted: backlog.unpainted?.map(([chunk, segments]) => [chunk, Float64Array.from(segments)]) ?? null,
    };
    this.prisons = new Map(prisons.map(([row, box, walls]) => [row, new OldWalls(this.scene, box, walls)]));
  }

  /** Null if there is nothing to catch up with. Asking changes nothing. */
  private backlog(): Backlog | null {
    return this.seen === this.scene.obstacles.collider.revision ? this.restored : this.withNewEdits(this.restored);
  }

  private withNewEdits(restored: Backlog | null): Backlog {
    const edits = this.scene.obstacles.collider.edits.since(this.seen);
    if (!edits || restored?.unpainted === null)
      return { isEverywhere: true, onlyAdds: false, retraced: [], unpainted: null };
    const retraced = new Set(restored?.retraced);
    const unpainted = new Map(restored?.unpainted);
    for (const { chunks, before } of edits) {
      chunks.forEach((chunk, i) => {
        retraced.add(chunk);
        if (before && !unpainted.has(chunk)) unpainted.set(chunk, before[i]);
      });
    }
    const isEverywhere = Boolean(restored?.isEverywhere) || edits.some(({ bounds }) => !bounds);
    const onlyAdds = (restored?.onlyAdds ?? true) && edits.every(({ before }) => before);
    return { isEverywhere, onlyAdds, retraced: [...retraced], unpainted: [...unpainted] };
  }

  private announce(): void {
    const { edits, revision, width, height } = this.scene.obstacles.collider;
    const news = edits.since(this.seen) ?? [{ bounds: { left: 0, top: 0, right: width, bottom: height } }];
    this.seen = revision;
    if (!this.events.wants('terrain')) return;
    for (const { bounds } of news) if (bounds) this.events.push('terrain', { bounds: { ...bounds } });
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
    for (const thing of this.registry.things) this.free(thing, null);
  }

  private free(thing: Handle, unpainted: Map<number, ArrayLike<number>> | null): void {
    const { scene, prisons } = this;
    const { row } = thing;
    const isFrozen = (): boolean => (scene.bodies.flags[row] & FROZEN) !== 0;
    const prison = isFrozen() ? prisons.get(row) : undefined;
    let walls = prison?.surround(thing) ? prison : null;
    // Most things near an edit still fit where they are, and never ask.
    const wallsRound = (): OldWalls | null => {
      walls ??= unpainted && OldWalls.within(scene, this.boxRound(row, ESCAPE_RANGE), unpainted);
      return walls;
    };
    unbury(scene, row, ESCAPE_RANGE, (dx, dy) => wallsRound()?.allow(row, dx, dy) ?? true);
    const kept = isFrozen() ? wallsRound() : null;
    if (kept) prisons.set(row, kept);
    else prisons.delete(row);
  }

  private boxRound(row: number, margin: number): Bounds {
    const { x, y, radius } = this.scene.bodies;
    const members = this.scene.bodies.membersOf(row);
    const rows = members.length > 0 ? members : [row];
    const reach = rows.reduce((most, each) => Math.max(most, radius[each]), 0) + CONTACT_MARGIN + margin;
    return widened(boundsOf(rows.map((each) => ({ x: x[each], y: y[each] }))), reach);
  }
}
