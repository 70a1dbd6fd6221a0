// The first frame of an Aseprite file. The format is in docs/ase-file-specs.md of Aseprite's repository.
import { ByteReader } from '../../binary.ts';
import { clearPixels } from '../../terrain/pixels.ts';
import { MAX_DEPTH, tooDeep } from '../depth.ts';
import { inflate } from '../inflate.ts';
import { BLEND_LOSS, checkLayerSize, KIND_LOSS, type Layer, type LayeredFile } from './layer.ts';

const CHUNK = { oldPalette: 0x0004, layer: 0x2004, cel: 0x2005, palette: 0x2019, slice: 0x2022 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const LAYER_TYPE = { image: 0, group: 1 };
const CEL_TYPE = { raw: 0, packed: 2 };
/** The header's flags, which say whether the opacity of layers and of groups is meant. */
const HAS_OPACITY = [1, 2];

export function readAseprite(bytes: Uint8Array, name: string): LayeredFile {
  const reader = new ByteReader(bytes);
  const [width, height, depth] = [reader.skip(8).u16(), reader.u16(), reader.u16()];
  if (![8, 16, 32].includes(depth)) throw new RangeError('the depth is not valid');
  const flags = reader.u32();
  const clearIndex = reader.skip(10).u8();
  const [fewChunks, manyChunks] = [reader.skip(99 + 6).u16(), reader.skip(4).u32()];
  const file: Omit<Required<LayeredFile>, 'papers' | 'composite'> = { width, height, layers: [], slices: [] };
  const palette = new Uint8Array(256 * 4);
  const layers: { layer: Layer; opaque: boolean }[] = [];
  const zIndexes = new Map<Layer, number>();
  /** The list that a layer joins, for each depth of nesting. */
  const lists = [file.layers];

  for (let count = manyChunks || fewChunks; count > 0; count--) {
    const chunk = new ByteReader(reader.bytes(reader.u32() - 4));
    const type = chunk.u16();
    if (type === CHUNK.palette) readPalette(chunk, palette);
    if (type === CHUNK.oldPalette && !palette.some((byte) => byte > 0)) readOldPalette(chunk, palette);
    if (type === CHUNK.slice) {
      const sliceName = textOf(chunk.skip(12));
      const [frame, x, y] = [chunk.u32(), chunk.u32() | 0, chunk.u32() | 0];
      const slice = { name: sliceName, x, y, width: chunk.u32(), height: chunk.u32() };
      if (frame === 0 && slice.width * slice.height > 0) file.slices.push(slice);
    }
    if (type === CHUNK.layer) {
      const [state, kind, nesting, blend, opacity] = [
        chunk.u16(),
        chunk.u16(),
        chunk.u16(),
        chunk.skip(4).u16(),
        chunk.u8(),
      ];
      const layer: Layer = {
        name: textOf(chunk.skip(3)),
        visible: (state & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible,
        opacity: flags & HAS_OPACITY[kind] ? opacity / 255 : 1,
        loss: kind > LAYER_TYPE.group ? KIND_LOSS : blend === 0 ? undefined : BLEND_LOSS,
      };
      if (nesting > MAX_DEPTH) throw tooDeep(name);
      lists[nesting].push(layer);
      if (kind === LAYER_TYPE.group) lists[nesting + 1] = layer.children = [];
      layers.push({ layer, opaque: (state & LAYER_FLAG.background) !== 0 });
    }
    if (type === CHUNK.cel) {
      const { layer, opaque } = layers[chunk.u16()];
      const [x, y, opacity, kind] = [chunk.i16(), chunk.i16(), chunk.u8(), chunk.u16()];
      if (kind !== CEL_TYPE.raw && kind !== CEL_TYPE.packed) continue;
      const zIndex = chunk.i16();
      if (zIndex !== 0) zIndexes.set(layer, zIndex);
      const size = checkLayerSize(name, chunk.skip(5).u16(), chunk.u16());
      const stored = chunk.rest();
      layer.opacity *= opacity / 255;
      layer.area = size.width * size.height;
      layer.read = async () => {
        const length = (size.width * size.height * depth) / 8;
        const raw = kind === CEL_TYPE.raw ? stored : await inflate(stored, 'deflate', length);
        if (raw.length < length) throw new RangeError('a cel is cut off');
        const picture = clearPixels(size);
        const { data } = picture;
        if (depth === 32) data.set(raw.subarray(0, length));
        for (let i = 0; depth === 16 && i < length; i += 2) data.set([raw[i], raw[i], raw[i], raw[i + 1]], 2 * i);
        for (let i = 0; depth === 8 && i < length; i++) {
          if (opaque || raw[i] !== clearIndex) data.set(palette.subarray(4 * raw[i], 4 * raw[i] + 4), 4 * i);
        }
        return { ...picture, x, y };
      };
    }
  }
  if (zIndexes.size === 0) return file;
  const zOf = (layer: Layer): number => zIndexes.get(layer) ?? 0;
  const reorder = flags & HAS_OPACITY[LAYER_TYPE.group] ? reorderWithinGroups : reorderAcrossGroups;
  return { ...file, layers: reorder(file.layers, zOf) };
}

/** A cel's z-index moves it by so many layers. Of two that land in one place, the higher z-index is on top. */
function byZIndex(layers: Layer[], zOf: (layer: Layer) => number): Layer[] {
  return layers
    .map((layer, index) => ({ layer, place: index + zOf(layer) }))
    .sort((a, b) => a.place - b.place || zOf(a.layer) - zOf(b.layer))
    .map(({ layer }) => layer);
}

/** For a sprite whose groups have their own opacity. Each is merged first, so a cel stays in its own. */
function reorderWithinGroups(layers: Layer[], zOf: (layer: Layer) => number): Layer[] {
  for (const layer of layers) layer.children &&= reorderWithinGroups(layer.children, zOf);
  return byZIndex(layers, zOf);
}

/** A cel that leaves its group still has the group's name and visibility, so it goes into a copy of the group. */
function reorderAcrossGroups(layers: Layer[], zOf: (layer: Layer) => number): Layer[] {
  const groupsOf = new Map<Layer, Layer[]>();
  const list = (level: Layer[], groups: Layer[]): void => {
    for (const layer of level) {
      groupsOf.set(layer, groups);
      if (layer.children) list(layer.children, [...groups, layer]);
    }
  };
  list(layers, []);
  const result: Layer[] = [];
  const copies = new Map<Layer, Layer>();
  for (const layer of byZIndex([...groupsOf.keys()], zOf).filter(({ children }) => !children)) {
    let level = result;
    for (const group of groupsOf.get(layer) ?? []) {
      let copy = copies.get(group);
      if (!copy || level.at(-1) !== copy) {
        copy = { ...group, children: [] };
        copies.set(group, copy);
        level.push(copy);
      }
      level = copy.children as Layer[];
    }
    level.push(layer);
  }
  return result;
}

const textOf = (reader: ByteReader): string => new TextDecoder().decode(reader.bytes(reader.u16()));

function readPalette(chunk: ByteReader, palette: Uint8Array): void {
  const [first, last] = [chunk.skip(4).u32(), chunk.u32()];
  chunk.skip(8);
  for (let index = first; index <= Math.min(last, 255); index++) {
    const isNamed = chunk.u16() & 1;
    palette.set(chunk.bytes(4), 4 * index);
    if (isNamed) textOf(chunk);
  }
}

function readOldPalette(chunk: ByteReader, palette: Uint8Array): void {
  for (let runs = chunk.u16(), index = 0; runs > 0; runs--) {
    index += chunk.u8();
    for (let count = chunk.u8() || 256; count > 0; count--) palette.set([...chunk.bytes(3), 255], 4 * index++);
  }
}
