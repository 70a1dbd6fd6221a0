// Calls into resvg's WebAssembly. The package's own glue keeps one instance for ever, so a trap would spoil it for every
// later drawing, and its memory would grow without bound and never be given back. The names here are those of the exact
// version in package.json.
import { ByteReader, joinBytes } from '../../binary.ts';
import type { Bounds } from '../../geometry/point.ts';
import type { Pixels, Size } from '../../terrain/pixels.ts';
import { canGrow, PAGE_BYTES } from '../wasm.ts';

const SECTION = { imports: 2, memory: 5 };

interface Exports {
  resvg_new(result: number, svg: number, options: number, optionsLength: number, fonts: number): void;
  resvg_width(tree: number): number;
  resvg_height(tree: number): number;
  resvg_getBBox(tree: number): number;
  resvg_toString(result: number, tree: number): void;
  resvg_render(result: number, tree: number): void;
  renderedimage_width(image: number): number;
  renderedimage_height(image: number): number;
  renderedimage_pixels(image: number): number;
  __wbg_get_bbox_x(box: number): number;
  __wbg_get_bbox_y(box: number): number;
  __wbg_get_bbox_width(box: number): number;
  __wbg_get_bbox_height(box: number): number;
  __wbg_bbox_free(box: number): void;
  __wbg_resvg_free(tree: number): void;
  __wbg_renderedimage_free(image: number): void;
  __wbindgen_malloc(length: number, alignment: number): number;
  __wbindgen_free(at: number, length: number, alignment: number): void;
}

/** A parsed SVG. */
export interface Tree {
  size: Size;
  /** The box of every shape and its stroke, clipped or not, in px. Null if it has none. */
  bounds(): Bounds | null;
  simplify(): string;
  /** Its colours are multiplied by their alpha. */
  render(): Pixels;
}

export interface Program {
  module: WebAssembly.Module;
  /** Pages of memory that it starts with. */
  initial: number;
}

/** Compiles the module to take its memory from outside, where a limit can be set, instead of declaring its own. */
export async function compile(bytes: Uint8Array): Promise<Program> {
  const reader = new ByteReader(bytes);
  const parts: ArrayLike<number>[] = [reader.bytes(8)];
  const sections: [id: number, body: Uint8Array][] = [];
  while (sections.at(-1)?.[0] !== SECTION.memory) sections.push([reader.u8(), reader.bytes(readVarint(reader))]);
  const limits = (sections.pop() as [number, Uint8Array])[1].subarray(1);
  for (const [id, body] of sections) {
    const entry = new TextEncoder().encode('\x03wbg\x06memory\x02');
    const changed = id === SECTION.imports ? [body[0] + 1, ...body.subarray(1), ...entry, ...limits] : body;
    parts.push([id, ...varint(changed.length)], changed);
  }
  parts.push(reader.rest());
  return { module: await WebAssembly.compile(joinBytes(parts)), initial: readVarint(new ByteReader(limits).skip(1)) };
}

function readVarint(reader: ByteReader): number {
  const byte = reader.u8();
  return byte < 128 ? byte : byte - 128 + 128 * readVarint(reader);
}

const varint = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/** One instance, with a memory of its own. After any failure it must not be used again. */
export class Resvg {
  private readonly memory: WebAssembly.Memory;
  private readonly wasm: Exports;
  private readonly fonts: Uint8Array[];
  /** What the module holds by number. The first 132 numbers are reserved. */
  private readonly objects = new Map<number, unknown>();
  private nextObject = 132;
  /** Where a call leaves its three words of result. */
  private readonly result: number;

  constructor({ module, initial }: Program, fonts: Uint8Array[], mostBytes: number) {
    this.fonts = fonts;
    this.memory = new WebAssembly.Memory({ initial, maximum: Math.ceil(mostBytes / PAGE_BYTES) });
    this.wasm = new WebAssembly.Instance(module, { wbg: this.imports() }).exports as unknown as Exports;
    this.result = this.wasm.__wbindgen_malloc(16, 4) >>> 0;
  }

  /** After a trap: whether it could have had `bytes` more memory, within its own limit and the process's. */
  hadRoomFor(bytes: number): boolean {
    return canGrow(this.memory, bytes);
  }

  /** Parses an SVG, which is the dearest part of most calls, and lends its tree to `use`. */
  using<Result>(svg: string, use: (tree: Tree) => Result): Result {
    const [options, length] = this.pass(JSON.stringify({ font: { defaultFontSize: 16 } }));
    this.wasm.resvg_new(this.result, this.hold(svg), options, length, this.hold(this.fonts));
    const tree = this.outcome();
    const result = use({
      size: { width: this.wasm.resvg_width(tree), height: this.wasm.resvg_height(tree) },
      bounds: () => this.boundsOf(tree),
      simplify: () => this.simplify(tree),
      render: () => this.render(tree),
    });
    this.wasm.__wbg_resvg_free(tree);
    return result;
  }

  private boundsOf(tree: number): Bounds | null {
    const { wasm } = this;
    const box = wasm.resvg_getBBox(tree);
    if (box === 0) return null;
    const [left, top] = [wasm.__wbg_get_bbox_x(box), wasm.__wbg_get_bbox_y(box)];
    const [right, bottom] = [left + wasm.__wbg_get_bbox_width(box), top + wasm.__wbg_get_bbox_height(box)];
    wasm.__wbg_bbox_free(box);
    return { left, top, right, bottom };
  }

  private simplify(tree: number): string {
    this.wasm.resvg_toString(this.result, tree);
    const [at, length] = new Uint32Array(this.memory.buffer, this.result, 2);
    const text = this.textAt(at, length);
    this.wasm.__wbindgen_free(at, length, 1);
    return text;
  }

  private render(tree: number): Pixels {
    const { wasm } = this;
    wasm.resvg_render(this.result, tree);
    const image = this.outcome();
    const size = { width: wasm.renderedimage_width(image), height: wasm.renderedimage_height(image) };
    const { buffer } = this.take<Uint8Array>(wasm.renderedimage_pixels(image));
    wasm.__wbg_renderedimage_free(image);
    return { ...size, data: new Uint8ClampedArray(buffer) };
  }

  private outcome(): number {
    const [value, error, failed] = new Uint32Array(this.memory.buffer, this.result, 3);
    if (failed) throw this.take(error);
    return value;
  }

  private hold(object: unknown): number {
    this.objects.set(this.nextObject, object);
    return this.nextObject++;
  }

  private take<Kind>(handle: number): Kind {
    const object = this.objects.get(handle);
    this.objects.delete(handle);
    return object as Kind;
  }

  private pass(text: string): [at: number, length: number] {
    const bytes = new TextEncoder().encode(text);
    const at = this.wasm.__wbindgen_malloc(bytes.length, 1) >>> 0;
    new Uint8Array(this.memory.buffer).set(bytes, at);
    return [at, bytes.length];
  }

  private textAt(at: number, length: number): string {
    return new TextDecoder().decode(new Uint8Array(this.memory.buffer, at >>> 0, length >>> 0));
  }

  private imports(): WebAssembly.ModuleImports {
    const get = <Kind>(handle: number): Kind => this.objects.get(handle) as Kind;
    const hold = (object: unknown): number => this.hold(object);
    return {
      memory: this.memory,
      __wbindgen_memory: () => hold(this.memory),
      __wbindgen_object_drop_ref: (handle: number) => this.take(handle),
      __wbindgen_string_new: (at: number, length: number) => hold(this.textAt(at, length)),
      __wbindgen_string_get: (result: number, handle: number) => {
        const text = get(handle);
        const place = typeof text === 'string' ? this.pass(text) : [0, 0];
        new Uint32Array(this.memory.buffer, result >>> 0, 2).set(place);
      },
      __wbindgen_throw: (at: number, length: number) => {
        throw new Error(this.textAt(at, length));
      },
      __wbg_new_28c511d9baebfa89: (at: number, length: number) => hold(new Error(this.textAt(at, length))),
      __wbg_new_63b92bc8671ed464: (from: number) => hold(new Uint8Array(get<Uint8Array>(from))),
      __wbg_new_16b304a2cfa7ff4a: () => hold([]),
      __wbg_newwithbyteoffsetandlength_aa4a17c33a06e5cb: (buffer: number, at: number, length: number) =>
        hold(new Uint8Array(get<ArrayBuffer>(buffer), at >>> 0, length >>> 0)),
      __wbg_buffer_12d079cc21e14bdb: (memory: number) => hold(get<WebAssembly.Memory>(memory).buffer),
      __wbg_instanceof_Uint8Array_2b3bbecd033d19f6: (handle: number) => get(handle) instanceof Uint8Array,
      __wbg_length_c20a40f15020d68a: (bytes: number) => get<Uint8Array>(bytes).length,
      __wbg_set_a47bac70306a19a7: (to: number, from: number, at: number) =>
        get<Uint8Array>(to).set(get(from), at >>> 0),
      __wbg_push_a5b05aedc7234f9f: (list: number, item: number) => get<unknown[]>(list).push(get(item)),
      __wbg_values_839f3396d5aac002: (list: number) => hold(get<unknown[]>(list).values()),
      __wbg_next_196c84450b364254: (values: number) => hold(get<Iterator<unknown>>(values).next()),
      __wbg_done_298b57d23c0fc80c: (step: number) => get<IteratorResult<unknown>>(step).done,
      __wbg_value_d93c65011f51a456: (step: number) => hold(get<IteratorResult<unknown>>(step).value),
    };
  }
}
