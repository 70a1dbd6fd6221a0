import { GarabatoError } from '../../errors.ts';
import type { Bounds } from '../../geometry/point.ts';
import type { Pixels, Size } from '../../terrain/pixels.ts';
import { isOutOfMemory, outOfMemory } from '../memory.ts';
import { readBytes } from '../source.ts';
import { startWasm } from '../wasm.ts';
import { refuseWebPage } from '../web-page.ts';
import { parseSimplified } from './document.ts';
import { FONT_URL, RENDERER_URL } from './renderer-url.ts';
import { compile, type Program, Resvg, type Tree } from './resvg.ts';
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

export interface Rendering {
  picture: Pixels;
  /** The box of every shape, on the page or off it, clipped or not. Null if there is none. */
  bounds: Bounds | null;
}

/** resvg, behind the few things that a level needs of it. */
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
    return this.using(svg, (tree) => tree.size);
  }

  /** The same drawing as groups with matrices and paths with absolute coordinates, and nothing else. */
  simplify(svg: string): string {
    return this.using(svg, (tree) => tree.simplify());
  }

  render(svg: string): Pixels {
    return this.renderAndMeasure(svg).picture;
  }

  renderAndMeasure(svg: string): Rendering {
    const { bounds, drawn } = this.using(svg, (tree) => {
      const bounds = tree.bounds();
      return { bounds, drawn: mayHaveStrays(svg, bounds, tree.size) ? tree.simplify() : tree.render() };
    });
    const picture =
      typeof drawn === 'string'
        ? this.using(withoutStrays(parseSimplified(drawn, this.name)) ?? svg, (tree) => tree.render())
        : drawn;
    divideByAlpha(picture.data);
    return { picture, bounds };
  }

  private using<Result>(svg: string, use: (tree: Tree) => Result): Result {
    try {
      return this.resvg.using(svg, use);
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
