import { CanvasSource, Container, type DestroyOptions, Rectangle, Sprite, Texture } from 'pixi.js';
import { boundsOf } from '../../geometry/point.ts';
import type { Picture, Sheet, Subject } from '../showing/picture.ts';

/** One of a level's pictures, as a container of sprites. */
export class Layer extends Container {
  readonly picture: Picture;

  constructor(screen: Rectangle, subject: Subject) {
    super({ eventMode: 'none' });
    this.picture = subject((canvas, gutter) => this.#addSheet(canvas, gutter));
    // Everything has been moved for the frame by then, by whatever camera the game uses.
    this.onRender = () => this.visible && this.#showWithin(screen);
  }

  override destroy(options?: DestroyOptions): void {
    this.picture.clear();
    super.destroy(options);
  }

  #showWithin({ left, top, right, bottom, width }: Rectangle): void {
    const corners = [top, bottom].flatMap((y) => [left, right].map((x) => this.toLocal({ x, y })));
    const [first, second] = corners;
    this.picture.show(boundsOf(corners), width / Math.hypot(second.x - first.x, second.y - first.y), devicePixelRatio);
  }

  #addSheet(canvas: HTMLCanvasElement, gutter: number): Sheet {
    const source = new CanvasSource({ resource: canvas, resolution: 1 });
    const frame = new Rectangle(gutter, gutter, canvas.width - 2 * gutter, canvas.height - 2 * gutter);
    const texture = new Texture({ source, frame });
    const sprite = this.addChild(new Sprite(texture));
    return {
      place: (x, y, scaleX, rotation = 0, scaleY = scaleX) =>
        sprite.updateTransform({ x, y, scaleX, scaleY, rotation }),
      setAlpha: (alpha) => {
        sprite.alpha = alpha;
      },
      setDepth: (depth) => {
        sprite.zIndex = depth;
      },
      setVisible: (visible) => {
        sprite.visible = visible;
      },
      upload: () => source.update(),
      destroy: () => {
        // The game may have destroyed the sprite already, and then it has let go of its texture.
        sprite.destroy();
        texture.destroy(true);
      },
    };
  }
}
