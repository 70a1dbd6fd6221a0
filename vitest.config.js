import { defineConfig } from 'vitest/config';
import { buildKernel } from './scripts/kernel.js';
import { quickTests } from './scripts/quick-tests.js';

// The source imports the compiled kernel, which is not in the repository.
await buildKernel();
const quick = quickTests();

export default defineConfig({
  // The limits are for a hung test on a slow machine. Nothing here asserts a speed.
  test: {
    projects: [
      // These files share their processes, so the source is loaded, and optimised by V8, once for each core.
      { extends: true, test: { name: 'quick', include: quick, isolate: false } },
      { extends: true, test: { name: 'long', include: ['test/*.test.js'], exclude: quick } },
    ],
    tags: [{ name: 'slow', description: 'Left out of `npm run test:quick`.' }],
    // Vitest would leave a core free, and so use one of two.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // The source and the build run in Node itself, at full speed.
    server: { deps: { external: [/\/(dist|src)\//] } },
    // DEP0205 is Node 26's notice that `module.register` has a successor, which Node 20 lacks.
    execArgv: [
      '--enable-source-maps',
      '--disable-warning=DEP0205',
      '--import',
      new URL('test/support/load-typescript.js', import.meta.url).href,
    ],
  },
});
