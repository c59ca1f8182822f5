import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from './scripts/programs.ts';
import { LAUNCH_OPTIONS, PHONE } from './tests/e2e/support/browser.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Only guards against hangs: no test is about speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    launchOptions: { ...LAUNCH_OPTIONS, executablePath: findHeadlessChromium() },
    // Each click would wait for a sheet to rise. Tests of motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
