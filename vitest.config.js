import { defineConfig } from 'vitest/config';

// The limits are for a hung test on a slow machine. Nothing here asserts a speed.
export default defineConfig({ test: { include: ['test/**/*.test.js'], testTimeout: 120_000, hookTimeout: 300_000 } });
