import { GarabatoError } from '../../errors.ts';
import type { Pixels, Size } from '../../terrain/pixels.ts';
import { isOutOfMemory, outOfMemory } from '../memory.ts';
import { readBytes } from '../source.ts';
import { parseSimplified } from './document.ts';
import { FONT_URL, RENDERER_URL } from './renderer-url.ts';
import { compile, type Program, Resvg } from './resvg.ts';
import { mayHaveStrays, withoutStrays } from './strays.ts';

/** The memory that the renderer may use, in bytes: so much for any drawing, and room for four copies of its page. */
const MEMORY = { base: 512 * 1024 * 1024, perPixel: 16 };

let compiled: Promise<Program> | undefined;
/** It stands in for every font that a drawing names. */
let font: Uint8Array | undefined;

/** Gives a renderer for a page of some size. Its memory goes back to the system when it is dropped. */
export type StartRenderer = (page: Size) => Renderer;

/** `name` is the drawing's, for errors. */
export async function loadRenderer(name: string, hasText: boolean): Promise<StartRenderer> {
  compiled ??= readBytes(RENDERER_URL, `The SVG renderer, ${RENDERER_URL},`)
    .then(compile)
    .catch((cause) => {
      compiled = undefined;
      throw cause;
    });
  const program = await compiled;
  if (hasText) font ??= await readBytes(FONT_URL, `The font, ${FONT_URL},`);
  const fonts = font && hasText ? [font] : [];
  return ({ width, height }) =>
    new Renderer(name, new Resvg(program, fonts, MEMORY.base + MEMORY.perPixel * width * height));
}

/** resvg, behind the three things that a level needs of it. */
export class Renderer {
  private readonly name: string;
  private readonly resvg: Resvg;

  constructor(name: string, resvg: Resvg) {
    this.name = name;
    this.resvg = resvg;
  }

  /** The size of a page that gives none: as far right and down as its drawing goes. */
  measure(svg: string): Size {
    return this.explaining(() => this.resvg.measure(svg));
  }

  /** The same drawing as groups with matrices and paths with absolute coordinates, and nothing else. */
  simplify(svg: string): string {
    return this.explaining(() => this.resvg.simplify(svg));
  }

  render(svg: string): Pixels {
    const safe = mayHaveStrays(svg) ? withoutStrays(parseSimplified(this.simplify(svg), this.name)) : null;
    const picture = this.explaining(() => this.resvg.render(safe ?? svg));
    divideByAlpha(picture.data);
    return picture;
  }

  private explaining<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (cause) {
      if (isOutOfMemory(cause)) throw outOfMemory(this.name, cause);
      const problem =
        cause instanceof WebAssembly.RuntimeError || cause instanceof RangeError
          ? 'the renderer gave up, as it does when a filter, a pattern or an image needs too much memory'
          : (cause as Error).message;
      const message = `${this.name} cannot be rendered: ${problem}. Save it as plain SVG, or export a PNG.`;
      throw new GarabatoError('damaged', message, { cause });
    }
  }
}

function divideByAlpha(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let i = at; i < at + 3; i++) data[i] = (data[i] * 255) / alpha;
  }
}
