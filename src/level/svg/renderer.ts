import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { GarabatoError } from '../../errors.ts';
import type { Pixels, Size } from '../../terrain/pixels.ts';
import { readBytes } from '../source.ts';
import { FONT_URL, RENDERER_URL } from './renderer-url.ts';
import { mayHaveStrays, withoutStrays } from './strays.ts';

type Tree = InstanceType<typeof Resvg>;

let started: Promise<void> | undefined;
/** It stands in for every font that a drawing names. */
let font: Uint8Array | undefined;

/** resvg, behind the three things that a level needs of it. `name` is the drawing's, for errors. */
export class Renderer {
  private readonly name: string;

  private readonly fonts: Uint8Array[];

  private constructor(name: string, fonts: Uint8Array[]) {
    this.name = name;
    this.fonts = fonts;
  }

  static async open(name: string, hasText: boolean): Promise<Renderer> {
    started ??= readBytes(RENDERER_URL, `The SVG renderer, ${RENDERER_URL},`)
      .then((bytes) => initWasm(bytes as BufferSource))
      .catch((cause) => {
        started = undefined;
        throw cause;
      });
    await started;
    if (hasText) font ??= await readBytes(FONT_URL, `The font, ${FONT_URL},`);
    return new Renderer(name, font && hasText ? [font] : []);
  }

  /** The size of a page that gives none: as far right and down as its drawing goes. */
  measure(svg: string): Size {
    return this.using(svg, ({ width, height }) => ({ width, height }));
  }

  /** The same drawing as groups with matrices and paths with absolute coordinates, and nothing else. */
  simplify(svg: string): string {
    return this.using(svg, (tree) => tree.toString());
  }

  render(svg: string): Pixels {
    const safe = mayHaveStrays(svg) ? withoutStrays(this.simplify(svg)) : null;
    return this.using(safe ?? svg, (tree) => {
      const image = tree.render();
      const { width, height, pixels } = image;
      image.free();
      const data = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
      // resvg's colours are multiplied by their alpha.
      for (let at = 0; at < data.length; at += 4) {
        const alpha = data[at + 3];
        if (alpha === 0 || alpha === 255) continue;
        for (let i = at; i < at + 3; i++) data[i] = (data[i] * 255) / alpha;
      }
      return { width, height, data };
    });
  }

  private using<Result>(svg: string, use: (tree: Tree) => Result): Result {
    try {
      const tree = new Resvg(svg, { font: { fontBuffers: this.fonts, defaultFontSize: 16 } });
      const result = use(tree);
      tree.free();
      return result;
    } catch (cause) {
      const problem =
        cause instanceof WebAssembly.RuntimeError ? 'the renderer gave up on it' : (cause as Error).message;
      const message = `${this.name} cannot be rendered: ${problem}. Save it as plain SVG, or export a PNG.`;
      throw new GarabatoError('damaged', message, { cause });
    }
  }
}
