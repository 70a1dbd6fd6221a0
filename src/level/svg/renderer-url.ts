// The build copies these beside its output, and bundlers know this form and bring the files along.
export const RENDERER_URL = new URL('./resvg.wasm', import.meta.url);
export const FONT_URL = new URL('./DejaVuSans.ttf', import.meta.url);
