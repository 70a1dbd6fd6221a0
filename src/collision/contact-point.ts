/** The contact point that is being made, between A and B. Numbers go by it and not as arguments, which V8 would box. */
export const point = new (class {
  /** From B to A. */
  nx = 0.5;
  ny = 0.5;
  gap = 0.5;
  /** From each one's centre to the point. */
  armAX = 0.5;
  armAY = 0.5;
  armBX = 0.5;
  armBY = 0.5;
  /** The feature id: the same from step to step while the same sides or corners touch. */
  feature = 0;
})();

/** The feature id of a point that is known only by its place. */
export const NO_FEATURE = -1;

/** What takes the points of a manifold. */
export interface PointSink {
  /** How many it has taken for the body in hand. */
  readonly count: number;
  addPoint(): void;
}
