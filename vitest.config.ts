import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: '100%',
    // Only a guard against hangs: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
