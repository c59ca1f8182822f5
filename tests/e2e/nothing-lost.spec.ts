import { beforeWorker, expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved, saves } from './support/saves.ts';

test('world, rule, generation and view come back after a reload', async ({ petri, page }) => {
  await petri.hand.pinch([200, 400], { spread: 1.4, degrees: 30 });
  await petri.hand.up();
  await petri.press('Menu', /^Rule/, 'HighLife', 'Use this rule', 'Step', 'Step');
  await petri.expectCount('Generation', 2);
  const [cells, place] = [await petri.cells(), await petri.middleOf(5, 5)];
  await expect.poll(() => saves(page)).toMatchObject([{ rule: 'B36/S23', generation: '2' }]);
  await saved(petri);

  await petri.reload();
  await petri.expectCount('Generation', 2);
  expect(await petri.cells()).toEqual(cells);
  expect(await petri.middleOf(5, 5)).toEqual(place);
  await petri.press('Menu');
  await expect(petri.button('Rule HighLife')).toBeVisible();
});

test('a running world is saved as it runs', async ({ petri, page }) => {
  await petri.press('Play');
  await expect.poll(async () => Number((await saves(page))[0]?.generation)).toBeGreaterThan(0);
});

test('leaving saves at once, without waiting for a timer', async ({ petri, page }) => {
  await saved(petri);
  await page.workers()[0].evaluate(() => void (self.setTimeout = () => 0));
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect.poll(() => saves(page)).toMatchObject([{ generation: '1' }]);
});

test('two tabs never overwrite each other', async ({ blank: first, context, server }) => {
  await saved(first);
  const second = await PetriPage.open(await context.newPage(), server.url);
  for (const [petri, x] of [
    [first, 1],
    [second, 2],
  ]) {
    await petri.page.bringToFront();
    await petri.hand.tap(await petri.middleOf(x, 0));
    await petri.expectCount('Population', 1);
    await saved(petri);
  }
  await expect(second.page.getByRole('alert')).toHaveText(/Another tab .* saved as a copy/);
  await second.reload();
  await second.expectCells('2,0');
  await first.page.bringToFront();
  await first.reload();
  await first.expectCells('1,0');
});

test('an unreadable save is kept, and the last good world opens', async ({ petri, page }) => {
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await saved(petri);
  await saves(page, { version: 99 });
  await petri.reload();
  await expect(page.getByRole('alert')).toHaveText(/a newer version of Petri saved it.*kept/);
  await petri.expectCount('Population', 36);
  await petri.press('Step');
  await saved(petri);
  expect(await saves(page)).toContainEqual(
    expect.objectContaining({ name: 'Glider', version: 99 }),
  );
});

test('full storage says so, and the last save stands', async ({ petri, page }) => {
  await saved(petri);
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await petri.press('Step');
  await expect(page.getByRole('alert')).toHaveText(/not being saved: .*storage is full/);
  await petri.expectCount('Generation', 1);
  expect(await saves(page)).toMatchObject([{ generation: '0' }]);
});

test('refused storage says so, and the app still plays', async ({ page, server }) => {
  await beforeWorker(page, () => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  const petri = await PetriPage.open(page, server.url);
  await petri.press('Dismiss', 'Clear');
  await expect(page.getByRole('alert')).toHaveText(/not being saved: this browser refuses/);
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
});

test('a crashed worker is replaced, with the last save', async ({ page, server }) => {
  const petri = await PetriPage.open(page, server.url);
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
  await saved(petri);
  await page.workers()[0].evaluate(() => {
    OffscreenCanvas.prototype.transferToImageBitmap = () => {
      throw new Error('out of canvas');
    };
  });
  await page.keyboard.press('+');
  await expect(page.getByRole('alert')).toHaveText(/crashed.*out of canvas.*last save/);
  await petri.ready();
  await petri.press('Step');
  await petri.expectCount('Generation', 2);
});

test('a worker that cannot start says so', async ({ page, server }) => {
  await page.route(/\.wasm$/, (route) => route.fulfill({ status: 404 }));
  await page.goto(server.url);
  await expect(page.getByRole('alert')).toHaveText(/cannot run: .*\.wasm could not be fetched/);
});

test('the first frame needs neither gestures nor HashLife, and missing gestures are reported', async ({
  browser,
  server,
}) => {
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.route(/assets\/(listen-|hashlife)/, (route) => route.abort());
  await page.goto(server.url);
  await expect(page.getByRole('alert').filter({ hasText: 'touch' })).toHaveText(/did not download/);
  await expect(page.locator('canvas').first()).toHaveAttribute('style', /matrix/);
  await expect(page.locator('.counters')).toContainText('48');
  await page.close();
});
