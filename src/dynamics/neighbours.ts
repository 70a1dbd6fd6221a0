import { BoxGrid } from '../geometry/box-grid.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import { ASLEEP, CHARACTER, DISC, IMMOVABLE, POLYGON, WHEEL } from './bodies.ts';
import { FIXED, SWEPT_LINK } from './links.ts';
import { Predictions } from './predictions.ts';
import type { Scene } from './scene.ts';
import { SLEEP_TIME } from './sleep.ts';

const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
const found = new IntList();
/** The rows that meet nothing, and still need a prediction. */
const others = new IntList();

/** Which things may meet in this step. Sleepers have a grid of their own, which lasts until one wakes or joins them. */
export class Neighbours {
  readonly predictions = new Predictions();
  /** The rows that are awake and can meet others. */
  readonly solids = new IntList();
  /** The rows, two at a time, whose boxes overlap and that block each other. */
  readonly pairs = new IntList();
  private readonly scene: Scene;
  private readonly awake = new BoxGrid();
  private readonly asleep = new BoxGrid();
  private sleepRevision = -1;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Before the heroes steer. Forecasts each thing that needs it, and wakes whatever those may meet. */
  survey(): void {
    const { scene, predictions, solids } = this;
    const { bodies } = scene;
    const { flags, collidesWith, group, links } = bodies;
    predictions.reserve(bodies.count);
    this.wakeLinked();
    solids.count = others.count = 0;
    for (let row = 0; row < bodies.count; row++) {
      if (!(flags[row] & (DISC | POLYGON | CHARACTER)) || flags[row] & ASLEEP) continue;
      const isSolid = collidesWith[row] !== 0 || group[row] > 0;
      if (isSolid) solids.push(row);
      else if (links[row] > 0 || flags[row] & WHEEL) others.push(row);
    }
    predictions.makeEach(scene, solids);
    predictions.makeEach(scene, others);
    for (let i = 0; i < scene.steered.count; i++) scene.controllers.get(scene.steered.items[i])?.widen(predictions);
    this.file();
  }

  /** Files the solids by their predictions, and finds the pairs. */
  file(): void {
    const { scene, predictions, solids, pairs, awake } = this;
    awake.count = 0;
    if (solids.count > 0) this.fileSleepers();
    // The list grows as sleepers wake.
    for (let i = 0; i < solids.count && this.asleep.count > 0; i++) {
      if (!this.stirs(solids.items[i])) continue;
      predictions.enclose(scene, solids.items[i], box);
      this.wakeRound(solids.items[i]);
    }
    predictions.fileEach(scene, solids, awake, box);
    awake.build();
    pairs.count = 0;
    awake.pairs(pairs);
    const { items, count } = pairs;
    const { flags, whole, side, group, ties, category, collidesWith } = scene.bodies;
    // Most worlds have nothing that tells one thing from another, and need not ask about each pair.
    let isPlain = true;
    for (let i = 0, first = solids.items[0]; isPlain && i < solids.count; i++) {
      const row = solids.items[i];
      isPlain = whole[row] === row && !(flags[row] & IMMOVABLE || side[row] | ties[row]) && group[row] === 0;
      isPlain &&= category[row] === category[first] && (category[row] & collidesWith[row]) !== 0;
    }
    if (isPlain) return;
    pairs.count = 0;
    for (let i = 0; i < count; i += 2) {
      const a = items[i];
      const b = items[i + 1];
      if ((flags[a] & IMMOVABLE && flags[b] & IMMOVABLE) || !scene.blocks(a, b)) continue;
      items[pairs.count++] = a;
      items[pairs.count++] = b;
    }
  }

  /** The rows, awake or asleep, that may be within `bounds` during the step. The list is reused. */
  within(bounds: Bounds): IntList {
    found.count = 0;
    this.awake.query(bounds, found);
    const { count } = found;
    const { flags } = this.scene.bodies;
    this.asleep.query(bounds, found);
    // One that has just woken is in both.
    const total = found.count;
    found.count = count;
    for (let i = count; i < total; i++) if (flags[found.items[i]] & ASLEEP) found.push(found.items[i]);
    return found;
  }

  /** Between steps: wakes whatever sleeps within `bounds`, because what it lay on may have gone. */
  wakeWithin(bounds: Bounds): void {
    const { bodies } = this.scene;
    if (bodies.sleepers === 0) return;
    // Rows may have woken, or been freed or taken, since it was filed.
    if (bodies.newSleepers) this.fileSleepers();
    found.count = 0;
    this.asleep.query(bounds, found);
    for (let i = 0; i < found.count; i++) if (bodies.flags[found.items[i]] & ASLEEP) bodies.wake(found.items[i]);
  }

  /** Whether a row wakes what it is near. A nail or a character does only if it has lately moved or changed. */
  private stirs(row: number): boolean {
    const { flags, quiet } = this.scene.bodies;
    return !(flags[row] & (IMMOVABLE | CHARACTER | ASLEEP)) || quiet[row] < SLEEP_TIME;
  }

  private wakeLinked(): void {
    const { bodies, links } = this.scene;
    for (let link = 0; bodies.sleepers > 0 && link < links.count; link++) {
      const a = links.rowA[link];
      const b = links.rowB[link];
      if (b === FIXED || !(links.flags[link] & SWEPT_LINK) || !((bodies.flags[a] ^ bodies.flags[b]) & ASLEEP)) continue;
      if (this.stirs(a)) bodies.wake(b);
      else if (this.stirs(b)) bodies.wake(a);
    }
  }

  private wakeRound(row: number): void {
    const { scene, predictions } = this;
    const { bodies } = scene;
    found.count = 0;
    this.asleep.query(box, found);
    for (let i = 0; i < found.count; i++) {
      const first = found.items[i];
      if (!(bodies.flags[first] & ASLEEP) || !scene.blocks(row, first)) continue;
      bodies.wake(first);
      let woken = first;
      do {
        predictions.make(scene, woken);
        if (bodies.collidesWith[woken] !== 0 || bodies.group[woken] > 0) this.solids.push(woken);
        woken = bodies.island[woken];
      } while (woken !== first);
    }
  }

  private fileSleepers(): void {
    const { scene, predictions, asleep } = this;
    const { bodies } = scene;
    if (this.sleepRevision === bodies.sleepRevision) return;
    this.sleepRevision = bodies.sleepRevision;
    bodies.newSleepers = false;
    predictions.reserve(bodies.count);
    asleep.count = 0;
    for (let row = 0; bodies.sleepers > 0 && row < bodies.count; row++) {
      if (!(bodies.flags[row] & ASLEEP)) continue;
      predictions.make(scene, row);
      const next = bodies.ahead[row] > 0 ? scene.links.rowB[bodies.ahead[row] - 1] : row;
      if (bodies.flags[next] & (ASLEEP | IMMOVABLE)) predictions.make(scene, next);
      predictions.enclose(scene, row, box);
      asleep.add(row, box);
    }
    asleep.build();
  }
}
