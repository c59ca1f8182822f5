// The habits of other browsers, acted out in Chromium.
import { beforeWorker, expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved, saves } from './support/saves.ts';

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile' });
  const usesSimd = (petri) => petri.inApp((app) => app.board.status.value.engine.simd);

  test('only a WebKit that compiles SIMD rightly is given it', async ({ petri, page }) => {
    expect(await usesSimd(petri)).toBe(true);
    await beforeWorker(page, () => delete Promise.withResolvers);
    await petri.reload();
    expect(await usesSimd(petri)).toBe(false);
  });
});

test('the file picker is in the document, as iOS needs, and only once', async ({ petri, page }) => {
  for (const cells of ['OO', 'OOO']) {
    await petri.openFile('row.cells', `!Name: Row\n${cells}\n`);
    await petri.expectCount('Population', cells.length);
  }
  await expect(page.locator('body > input[type=file]')).toHaveCount(1);
});

test('saving goes on after storage was closed without a word', async ({ page, server }) => {
  await beforeWorker(page, () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      Object.assign(self, { lastUsed: this });
      return transaction.apply(this, parameters);
    };
  });
  const petri = await PetriPage.open(page, server.url);
  await saved(petri);
  await page.workers()[0].evaluate(() => self.lastUsed.close());
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
  expect(await saved(petri)).toBe(true);
  expect(await saves(page)).toMatchObject([{ generation: '1' }]);
});

test('a clipboard that refuses is explained in plain words', async ({ petri, page }) => {
  await page.evaluate(() => {
    const refuse = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
    Object.assign(navigator.clipboard, { readText: refuse, write: refuse });
    document.execCommand = () => false;
  });
  await petri.press('Menu', 'Paste a pattern');
  await expect(page.getByText(/not paste: this browser withholds the clipboard/)).toBeVisible();
  await page.keyboard.press('Control+c');
  await expect(page.getByText(/not copy: this browser withholds the clipboard/)).toBeVisible();
});

test('a first service worker that is slow to start is no new version', async ({ page, server }) => {
  await page.addInitScript(() => {
    const waiting = Object.assign(new EventTarget(), { scriptURL: `${location.origin}/sw.js` });
    const serviceWorker = {
      register: async () => Object.assign(new EventTarget(), { waiting }),
      // The last thing that registering does.
      addEventListener: () => setTimeout(() => (document.title = 'registered')),
    };
    Object.defineProperty(navigator, 'serviceWorker', { value: serviceWorker });
  });
  const petri = await PetriPage.open(page, server.url);
  await expect(page).toHaveTitle('registered');
  expect(await petri.inApp((app) => app.notices.shown.value)).toEqual([]);
});
