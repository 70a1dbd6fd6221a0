import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { './renderer-url.ts': fileURLToPath(new URL('test/support/renderer-url.js', import.meta.url)) } },
  // The limits are for a hung test on a slow machine. Nothing here asserts a speed.
  test: {
    include: ['test/**/*.test.js'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // The build runs as it is, at full speed.
    server: { deps: { external: [/\/dist\//] } },
  },
});
