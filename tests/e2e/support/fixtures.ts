import { test as base, expect } from '@playwright/test';
import { PetriPage } from './petri-page.ts';
import { saveGunIn } from './saved-gun.ts';
import { servePetri } from './serve.ts';

export { expect };

export const GLIDER_RLE = '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';

export const test = base.extend({
  /** Precaching would slow every test down, so only the offline tests have a service worker. */
  installable: [false, { option: true }],

  /** A true first visit, with no saved gun. */
  newcomer: [false, { option: true }],

  async context({ context, installable, newcomer }, use) {
    if (!newcomer) await saveGunIn(context);
    if (!installable) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await use(context);
  },

  server: [
    // Playwright reads a fixture's needs from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await servePetri();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  /** The app, on a paused gun. The test fails if the page throws. */
  async petri({ page, server, newcomer }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(await PetriPage.open(page, server.url, { newcomer }));
    expect(errors).toEqual([]);
  },

  /** An empty, unbounded world, with 0,0 in the middle of the screen. */
  async blank({ petri }, use) {
    await petri.inApp(async (app) => {
      await app.board.apply({ type: 'clear' });
      await app.board.showWorld();
    });
    await use(petri);
  },
});

/** Puts `prelude` before the worker's own script, to make its surroundings fail. */
export async function beforeWorker(page, prelude) {
  await page.route(/assets\/main-.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${prelude})();${await response.text()}` });
  });
}

export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}
