import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Only a guard against hangs: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
