import type { Point } from '../../index.ts';
import type { Stage } from '../shell/stage.ts';
import { StudioCamera } from './camera.ts';
import { complain } from './cards.ts';
import type { Draft } from './draft.ts';
import { beginGesture, type Desk, type Gesture } from './gestures.ts';
import type { Kit, Tool } from './kit.ts';
import type { Sample } from './nib.ts';

/** Works the tools on a draft, for whichever pointer is in use. One gesture is under way at a time. */
export class Easel implements Desk {
  readonly draft: Draft;
  readonly kit: Kit;
  readonly camera: StudioCamera;
  /** Where the tool is, in the level. */
  cursor: Point | null = null;
  gesture: Gesture | null = null;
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
    this.change(() => this.draft.undo());
  }

  redo(): void {
    this.change(() => this.draft.redo());
  }

  removePicked(): void {
    this.change(() => {
      const marker = this.#pickedIndex;
      if (marker >= 0) this.draft.mark([{ type: 'remove', marker }]);
    });
  }

  renamePicked(name: string): void {
    this.change(() => {
      const { draft, kit } = this;
      const marker = this.#pickedIndex;
      if (marker < 0 || name.trim() === '' || name === kit.picked?.name) return;
      const { points } = draft.level.markers[marker];
      draft.mark([
        { type: 'add', name, points },
        { type: 'remove', marker },
      ]);
      kit.picked = draft.level.markers.at(-1) ?? null;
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
    if (this.#pickedIndex < 0) this.kit.picked = null;
    this.#onChange();
  }

  get #pickedIndex(): number {
    return this.kit.picked ? this.draft.level.markers.indexOf(this.kit.picked) : -1;
  }

  #drop(): Gesture | null {
    const { gesture } = this;
    this.gesture = null;
    this.camera.hold(false);
    return gesture;
  }
}
