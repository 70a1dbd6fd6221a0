// Tests import the source, which has no copy of the renderer beside it.
export const RENDERER_URL = new URL('../../node_modules/@resvg/resvg-wasm/index_bg.wasm', import.meta.url);
