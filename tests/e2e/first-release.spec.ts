import { readFileSync } from 'node:fs';
import { test as base, expect } from './support/fixtures.ts';

const { worlds, link, ...stored } = JSON.parse(
  readFileSync('tests/first-release/browser.json', 'utf8'),
);

const test = base.extend({ newcomer: true });

const call = (petri, ...request) =>
  petri.inApp((app, request) => app.board.bridge.call(...request), request);

async function expectWorldsAndStamp(petri, saved) {
  const written = [];
  for (const { id } of saved) {
    await call(petri, 'openWorld', id);
    written.push(await call(petri, 'write', 'rle'));
  }
  expect(written).toEqual(worlds);
  await petri.press('Patterns', 'Mine');
  await expect(petri.button(/^Stamp My stamp/)).toBeVisible();
  await petri.press('Close');
}

test.describe('in a browser that the first release has used', () => {
  test.use({
    storageState: ({ server }, use) =>
      use({ cookies: [], origins: [{ origin: new URL(server.url).origin, ...stored }] }),
  });

  test('worlds, their past, a stamp, progress, preferences and a room are all there', async ({
    petri,
    page,
  }) => {
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    const settings = stored.localStorage.find(({ name }) => name === 'petri.settings');
    expect(await petri.inApp((app) => app.settings.preferences.value)).toMatchObject(
      JSON.parse(settings.value),
    );
    await petri.expectCount('Generation', 3);
    const { worlds: saved } = await call(petri, 'listWorlds');
    await expectWorldsAndStamp(petri, saved);

    await call(petri, 'openWorld', saved[0].id);
    await call(petri, 'apply', { type: 'stepBack' });
    await petri.expectCount('Generation', 2);

    await petri.press('Menu', /^Learn/);
    await expect(petri.button('Mend the glider Solved')).toBeVisible();
    await petri.press('Close', 'Menu', /Play together/);
    await expect(petri.button(/^Forget Room /)).toBeVisible();
  });
});

test('the first release’s file of worlds and its link open whole', async ({ petri, page }) => {
  const file = readFileSync('tests/first-release/worlds.json');
  await petri.openFile('worlds.json', file);
  await expect(page.getByText('Imported 6 worlds and 1 stamp')).toBeVisible();
  await expectWorldsAndStamp(petri, JSON.parse(file).worlds);

  await page.evaluate((link) => (location.hash = link), link);
  await expect.poll(() => call(petri, 'write', 'rle')).toBe(worlds[0]);
});
