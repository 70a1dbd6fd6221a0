import { type Cameras, GameObjects, type Scene, type Textures } from 'phaser';
import { widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf } from '../../geometry/point.ts';
import type { Picture, Sheet, Subject } from '../showing/picture.ts';

/** In level px. A camera that shakes sees a little more than it says. */
const MARGIN = 16;
const FRAME = 'shown';

/** Texture keys are one space for the whole game. */
let texturesMade = 0;

/** One of a level's pictures, as a container of images. */
export class Layer extends GameObjects.Container {
  readonly #picture: Picture;
  /** A container draws its children in the order of its list, whatever their depths. */
  #isSorted = true;

  constructor(scene: Scene, subject: Subject) {
    super(scene);
    this.#picture = subject((canvas, gutter) => this.#addSheet(canvas, gutter));
  }

  /** Phaser asks this once a camera has moved for the frame, and before that camera draws, even in a paused scene. */
  override willRender(camera: Cameras.Scene2D.Camera): boolean {
    if (!super.willRender(camera)) return false;
    this.#picture.show(this.#viewOf(camera), Math.abs(camera.zoom * this.scaleX));
    if (!this.#isSorted) this.sort('depth');
    this.#isSorted = true;
    return true;
  }

  override destroy(fromScene?: boolean): void {
    this.#picture.clear();
    super.destroy(fromScene);
  }

  #viewOf(camera: Cameras.Scene2D.Camera): Bounds {
    const matrix = this.getWorldTransformMatrix();
    const [lagX, lagY] = [camera.scrollX * (1 - this.scrollFactorX), camera.scrollY * (1 - this.scrollFactorY)];
    const corners = [camera.x, camera.x + camera.width].flatMap((across) =>
      [camera.y, camera.y + camera.height].map((down) => {
        const { x, y } = camera.getWorldPoint(across, down);
        return matrix.applyInverse(x - lagX, y - lagY);
      }),
    );
    return widened(boundsOf(corners), MARGIN);
  }

  #addSheet(canvas: HTMLCanvasElement, gutter: number): Sheet {
    const { scene } = this;
    const { textures } = scene.sys;
    const { width, height } = canvas;
    // Not `addCanvas`, which reads every pixel back and keeps a second copy.
    const texture = textures.create(`garabato-${++texturesMade}`, canvas) as Textures.Texture;
    texture.add('__BASE', 0, 0, 0, width, height);
    texture.add(FRAME, 0, gutter, gutter, width - 2 * gutter, height - 2 * gutter);
    const image = new GameObjects.Image(scene, 0, 0, texture, FRAME).setOrigin(0);
    this.add(image);
    this.#isSorted = false;
    return {
      place: (x, y, scale, angle = 0, scaleY = scale) =>
        image.setPosition(x, y).setScale(scale, scaleY).setRotation(angle),
      setAlpha: (alpha) => image.setAlpha(alpha),
      setDepth: (depth) => {
        if (image.depth === depth) return;
        image.setDepth(depth);
        this.#isSorted = false;
      },
      setVisible: (visible) => image.setVisible(visible),
      upload: () => texture.source[0].update(),
      destroy: () => {
        image.destroy();
        textures.remove(texture);
      },
    };
  }
}
