import { GarabatoError } from '../../errors.ts';
import type { Pixels, Size } from '../../terrain/pixels.ts';
import { isOutOfMemory, outOfMemory } from '../memory.ts';
import { readBytes } from '../source.ts';
import { startWasm } from '../wasm.ts';
import { refuseWebPage } from '../web-page.ts';
import { parseSimplified } from './document.ts';
import { FONT_URL, RENDERER_URL } from './renderer-url.ts';
import { compile, type Program, Resvg } from './resvg.ts';
import { mayHaveStrays, withoutStrays } from './strays.ts';

/** The memory that the renderer may use, in bytes: so much for any drawing, and room for four copies of its page. */
const MEMORY = { base: 512 * 1024 * 1024, perPixel: 16 };
/** A renderer that stops with less room left than this and a copy of its page, in bytes, has run out of memory. */
const LEAST_ROOM = 128 * 1024 * 1024;

let compiled: Promise<Program> | undefined;
/** It stands in for every font that a drawing names. */
let font: Uint8Array | undefined;

/** Gives a renderer for a page of some size. Its memory goes back to the system when it is dropped. */
export type StartRenderer = (page: Size) => Renderer;

/** `name` is the drawing's, for errors. */
export async function loadRenderer(name: string, hasText: boolean): Promise<StartRenderer> {
  compiled ??= readPart(RENDERER_URL, 'The SVG renderer')
    .then(compile)
    .catch((cause) => {
      compiled = undefined;
      throw cause;
    });
  const program = await compiled;
  if (hasText) font ??= await readPart(FONT_URL, 'The font');
  const fonts = font && hasText ? [font] : [];
  return ({ width, height }) => {
    const resvg = startWasm(name, () => new Resvg(program, fonts, MEMORY.base + MEMORY.perPixel * width * height));
    return new Renderer(name, resvg, 4 * width * height);
  };
}

async function readPart(url: URL, title: string): Promise<Uint8Array> {
  const name = `${title}, ${url},`;
  const bytes = await readBytes(url, name);
  refuseWebPage(bytes, name);
  return bytes;
}

/** resvg, behind the three things that a level needs of it. */
export class Renderer {
  private readonly name: string;
  private readonly resvg: Resvg;
  private readonly pageBytes: number;

  constructor(name: string, resvg: Resvg, pageBytes: number) {
    this.pageBytes = pageBytes;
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
      const isTrap = cause instanceof WebAssembly.RuntimeError;
      if (isOutOfMemory(cause) || (isTrap && !this.resvg.hadRoomFor(LEAST_ROOM + this.pageBytes)))
        throw outOfMemory(this.name, cause);
      const problem =
        isTrap || cause instanceof RangeError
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
