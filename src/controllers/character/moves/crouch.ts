// Ducking while `down` is held, and for as long afterwards as there is no room to stand.
import type { Motion } from '../motion.ts';

export class Crouch {
  /** In px. Infinity for no crouch. */
  height = Infinity;
  isActive = false;

  /** Before it moves: brings its size up to date. `isFree` says that it is not climbing, swimming or being carried off. */
  step(motion: Motion, isFree: boolean): void {
    const { stature, scene, row } = motion;
    const ducks = isFree && motion.controls.down && (motion.grounded || this.isActive);
    stature.limit = ducks ? this.height : Infinity;
    // What sleeps on its head may now fall.
    if (stature.limit < scene.bodies.height[row]) scene.disturb(row);
    stature.grow();
    this.isActive = (this.isActive || stature.limit < stature.height) && scene.bodies.height[row] < stature.height;
  }
}
