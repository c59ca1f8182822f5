import { PHONE } from './support/browser.ts';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

/** Counts the real calls, in a place that outlasts a reload. */
function countRequestsToPersist() {
  const { persist } = StorageManager.prototype;
  StorageManager.prototype.persist = function () {
    sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    return persist.call(this);
  };
}

test.describe('lasting storage', () => {
  test.beforeEach(({ context }) => context.addInitScript(countRequestsToPersist));
  const asked = (page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));

  test('is asked for once, when the user first plays work of their own', async ({
    petri,
    page,
  }) => {
    await petri.press('Menu');
    await expect(petri.button(/^Install/)).toContainText('Needs a connection');
    await petri.press('Close', 'Play', 'Pause', 'Random');
    expect(await asked(page)).toBe(0);
    await petri.press('Play');
    await expect.poll(() => asked(page)).toBe(1);

    await petri.reload();
    await petri.press('Menu');
    await expect(petri.button(/^Install/)).toContainText('Needs a connection');
    await petri.press('My worlds');
    expect(await asked(page)).toBe(1);
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    expect(await asked(page)).toBe(2);
  });
});

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1';

/** A new context has empty storage, as the app on an iPhone's home screen has. */
async function openInstalled(browser, url, userAgent) {
  const page = await browser.newPage({ ...PHONE, userAgent });
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    const matchMedia = window.matchMedia.bind(window);
    window.matchMedia = (query) => matchMedia(query.replace('standalone', 'browser'));
  });
  return PetriPage.open(page, url);
}

test.describe('on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  test('worlds are led from the browser into the installed app', async ({
    petri,
    page,
    browser,
    server,
  }) => {
    await petri.openFile('glider.rle', GLIDER_RLE);
    await petri.expectCount('Population', 5);
    await petri.press('Menu', /^Install/);
    await expect(page.getByText('The installed app starts empty.')).toBeVisible();
    const download = page.waitForEvent('download');
    await petri.press('Export all');
    const file = await (await download).path();
    await petri.expectAccessible('Install');

    const installed = await openInstalled(browser, server.url, IPHONE);
    const picker = installed.page.waitForEvent('filechooser');
    await installed.press('Import');
    await (await picker).setFiles(file);
    await expect(installed.page.getByText(/^Imported/)).toBeVisible();

    await installed.reload();
    await installed.press('Menu', 'My worlds');
    await expect(installed.page.getByText('Glider', { exact: true })).toBeVisible();
    await expect(installed.page.getByText(/^Made worlds in the browser/)).toHaveCount(0);
    await installed.page.close();
  });
});
