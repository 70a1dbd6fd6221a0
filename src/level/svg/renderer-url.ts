/** The build copies the renderer beside its output, and bundlers know this form and bring the file along. */
export const RENDERER_URL = new URL('./resvg.wasm', import.meta.url);
