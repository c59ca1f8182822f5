// Only Playwright's runner is used here. It cannot drive the system's own Firefox or WebKit.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/browsers',
  // They share one screen, and a window that is covered stops painting.
  workers: 1,
  // Only guards against hangs: no test is about speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
