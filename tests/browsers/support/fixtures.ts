import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import Fastify from 'fastify';
import { servePetri } from '../../e2e/support/serve.ts';
import { launch } from './launch.ts';
import { Tab } from './tab.ts';

export { expect };

// Playwright reads a fixture's needs from its first parameter's pattern.
/* eslint-disable no-empty-pattern */
export const test = base.extend({
  /** The project's browser, started afresh. Its proxy passes nothing on, which keeps it on loopback. */
  async session({}, use, { project }) {
    const home = mkdtempSync(join(tmpdir(), 'petri-browser-'));
    const proxy = Fastify({ forceCloseConnections: true });
    const proxyHost = new URL(await proxy.listen({ host: '127.0.0.1', port: 0 })).host;
    const session = await launch(project.name, { home, proxyHost });
    await session.driver.manage().setTimeouts({ pageLoad: 30_000 });
    await use(session);
    await session.driver.quit();
    await proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },

  /** A test's own, which it may stop. */
  async server({}, use) {
    const server = await servePetri();
    await use(server);
    await server.stop();
  },

  /** The test fails if the page throws. It leaves a picture of how it ended. */
  async tab({ session, server }, use) {
    const tab = new Tab(session, server.url);
    await use(tab);
    await tab.screenshot('end');
    expect(await tab.errors()).toEqual([]);
  },
});
