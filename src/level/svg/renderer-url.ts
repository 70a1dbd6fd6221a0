// The build copies these beside its output, and bundlers know this form and bring the files along.
// As a URL, 'garabato/../x' is just './x'. Vite 6 and 7 move this code to a cache in development, and leave the files
// behind. They then try the text as a package's path, and `exports` in package.json leads them back.
export const RENDERER_URL = new URL('garabato/../resvg.wasm', import.meta.url);
export const FONT_URL = new URL('garabato/../DejaVuSans.ttf', import.meta.url);
