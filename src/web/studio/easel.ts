import type { Point } from '../../index.ts';
import type { Marker } from '../../level/index.ts';
import type { Stage } from '../shell/stage.ts';
import { StudioCamera } from './camera.ts';
import { complain } from './cards.ts';
import type { Draft } from './draft.ts';
import { beginGesture, type Desk, type Gesture } from './gestures.ts';
import type { Kit, Tool } from './kit.ts';
import type { Sample } from './nib.ts';
import { clipOf, nameFrom, paste, remove, rename } from './operations.ts';
import type { Selection } from './selection.ts';

/** A copy lies this many screen px from its original, each way. */
const COPY_OFFSET = 24;

/** Works the tools on a draft, for whichever pointer is in use. One gesture is under way at a time. */
export class Easel implements Desk {
  readonly draft: Draft;
  readonly kit: Kit;
  readonly camera: StudioCamera;
  /** Where the tool is, in the level. */
  cursor: Point | null = null;
  gesture: Gesture | null = null;
  selection: Selection | null = null;
  readonly #stage: Stage;
  readonly #onChange: () => void;

  /** `onChange` is called after whatever may have changed the draft. */
  constructor(draft: Draft, kit: Kit, stage: Stage, onChange: () => void) {
    this.draft = draft;
    this.kit = kit;
    this.camera = new StudioCamera(stage);
    this.#stage = stage;
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.gesture !== null;
  }

  /** The marker, if one alone is selected. */
  get picked(): Marker | null {
    const { markers = [], marks = [] } = this.selection ?? {};
    return markers.length === 1 && (marks.length === 0 || markers[0].kind === 'planet') ? markers[0] : null;
  }

  strayAt({ x, y }: Point): Marker | null {
    const { game } = this.#stage;
    const found = game.world.things.flatMap((thing) => {
      const marker = game.markerOf(thing);
      if (!marker || !['start', 'enemy', 'crate', 'body'].includes(marker.kind)) return [];
      const hasStrayed = Math.abs(x - marker.x) > marker.width / 2 || Math.abs(y - marker.y) > marker.height / 2;
      const isUnder = Math.abs(x - thing.x) <= marker.width / 2 && Math.abs(y - thing.y) <= marker.height / 2;
      return hasStrayed && isUnder ? marker : [];
    });
    return found.find((marker) => this.draft.level.markers.includes(marker)) ?? null;
  }

  press(sample: Sample, tool: Tool = this.kit.tool): void {
    this.begin(() => beginGesture(tool, this, sample));
    this.cursor = sample;
  }

  begin(make: () => Gesture): void {
    this.release();
    if (this.#stage.replayViewer) return;
    this.camera.hold(true);
    this.gesture = make();
  }

  move(sample: Sample): void {
    this.cursor = sample;
    this.gesture?.move(sample);
  }

  release(): void {
    const gesture = this.#drop();
    if (gesture) this.change(() => gesture.end());
  }

  cancel(): void {
    this.#drop()?.cancel?.();
  }

  undo(): void {
    this.operate(() => void this.draft.undo());
  }

  redo(): void {
    this.operate(() => void this.draft.redo());
  }

  removeSelection(): void {
    this.operate(() => this.selection && remove(this.draft, this.selection));
  }

  /** Keeps it for `paste`, and puts a copy beside it. A level's hero is only kept. */
  copy(): void {
    this.operate(() => {
      if (!this.selection) return null;
      this.kit.clip = clipOf(this.selection);
      const { changes } = this.kit.clip;
      const offset = Math.round(COPY_OFFSET / this.camera.zoom);
      return changes.length > 0
        ? paste(this.draft, { changes, starts: [] }, { x: offset, y: -offset })
        : this.selection;
    });
  }

  /** In the middle of the view. */
  paste(): void {
    const { clip } = this.kit;
    if (!clip) return;
    const [{ x, y }, { left, top, right, bottom }] = [this.#stage.view.camera, clip.box];
    this.kit.tool = 'lasso';
    this.operate(() =>
      paste(this.draft, clip, { x: Math.round(x - (left + right) / 2), y: Math.round(y - (top + bottom) / 2) }),
    );
  }

  /** Throws if they are refused, and then changes nothing. */
  setProperties(properties: Marker['properties']): void {
    const marker = this.picked as Marker;
    this.selection = rename(this.draft, marker, nameFrom(marker.kind, properties));
    this.#onChange();
  }

  renamePicked(name: string): void {
    const { picked } = this;
    if (picked && name.trim() !== '' && name !== picked.name) this.operate(() => rename(this.draft, picked, name));
  }

  /** As `change`, for an action that gives what is selected afterwards. */
  operate(action: () => Selection | null | undefined): void {
    this.change(() => {
      this.selection = action() ?? null;
    });
  }

  /** Ends the gesture that is under way, and makes a change or says why it is refused. */
  change(action: () => void): void {
    this.release();
    this.#stage.show(null);
    try {
      action();
    } catch (error) {
      complain(error);
    }
    this.#onChange();
  }

  #drop(): Gesture | null {
    const { gesture } = this;
    this.gesture = null;
    this.camera.hold(false);
    return gesture;
  }
}
