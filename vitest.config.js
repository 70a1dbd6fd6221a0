import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits are for a hung test on a slow machine. Nothing here asserts a speed.
  test: {
    include: ['test/**/*.test.js'],
    // Vitest would leave a core free, and so use one of two.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // The source and the build run in Node itself, at full speed.
    server: { deps: { external: [/\/(dist|src)\//] } },
    execArgv: ['--enable-source-maps', '--import', new URL('test/support/load-typescript.js', import.meta.url).href],
  },
});
