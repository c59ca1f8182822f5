import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));

async function placeInHistory({ hand }) {
  return (await hand.cdp.send('Page.getNavigationHistory')).currentIndex;
}

test('Back closes a sheet, and then leaves', async ({ petri, page, server }) => {
  await petri.press('Menu', 'Learn');
  await expect(page.getByRole('dialog', { name: 'Learn' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(page.url()).toBe(server.url);

  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('about:blank');
});

test('a sheet that is closed by hand, or by a reload, costs no press of Back', async ({
  petri,
  page,
}) => {
  const place = () => placeInHistory(petri);
  const start = await place();
  await petri.press('Menu', 'Close');
  await expect.poll(place).toBe(start);

  await petri.press('Menu');
  // The next sheet opens while the history is still on its way back.
  await petri.inApp(({ sheet }) => {
    sheet.close();
    sheet.open('rule');
  });
  await expect(page.getByRole('dialog', { name: 'Rule' })).toBeVisible();
  await expect.poll(place).toBe(start + 1);

  await petri.reload();
  await expect.poll(place).toBe(start);
});

test('Back closes a sheet over a wonder, then the wonder, and then leaves', async ({
  petri,
  page,
  server,
}) => {
  await petri.press('Menu', 'Wonders');
  await petri.button(/^Five cells/i).click();
  await expect(page).toHaveURL(/wonder=/);
  await petri.press('Menu');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/wonder=/);

  await page.goBack();
  await petri.expectCount('Population', 36);
  await expect(page).toHaveURL(server.url);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('about:blank');
});

test('Back ends Select or a stamp, and one that is ended by hand costs no press', async ({
  petri,
  page,
}) => {
  const place = () => placeInHistory(petri);
  const start = await place();
  const select = () => petri.press('Menu', 'Select');
  const stamp = async () => {
    await petri.press('Patterns');
    await page.locator('petri-library-sheet li button').first().click();
  };
  for (const [enter, leave] of [
    [select, () => page.goBack()],
    [stamp, () => page.goBack()],
    [select, () => petri.press('Done')],
  ]) {
    await enter();
    await expect(petri.button('Done')).toBeVisible();
    await expect.poll(place).toBe(start + 1);
    await leave();
    await expect(petri.button('Done')).toBeHidden();
    await expect.poll(place).toBe(start);
  }
  await petri.expectCount('Population', 36);
});

for (const [system, userAgent] of [
  ['a desktop', undefined],
  ['Android', 'Mozilla/5.0 (Linux; Android 14) Chrome/156.0.0.0 Mobile Safari/537.36'],
]) {
  test.describe(`on ${system}`, () => {
    test.use({ userAgent });

    test('Back leads from a soup to my world, and its own button leaves no entry', async ({
      petri,
      page,
    }) => {
      const place = () => placeInHistory(petri);
      const start = await place();
      await petri.press('Menu', 'Discover', 'Search', 'Longest lives');
      await expect(petri.button(/generations Soup/).first()).toBeVisible();
      await petri.press('Pause', 'Close');
      for (const leave of [() => page.goBack(), () => petri.press('My world')]) {
        await petri.press('Menu', 'Discover');
        await petri
          .button(/generations Soup/)
          .first()
          .click();
        await expect(petri.button('My world')).toBeVisible();
        await expect.poll(place).toBe(start + 1);
        await leave();
        await expect(petri.button('My world')).toBeHidden();
        await expect
          .poll(() => petri.inApp((app) => app.board.status.value.name))
          .toBe('Gosper glider gun');
        await expect.poll(place).toBe(start);
      }
    });
  });
}

test('a swipe past the end of the library’s chips is not Back', async ({ petri, page }) => {
  await petri.press('Patterns');
  const { y } = await petri.button('All').boundingBox();
  const swipe = async (from, to) => {
    await petri.atRest();
    await petri.hand.drag([from, y + 24], [to, y + 24], 12);
  };
  await swipe(40, 380);
  // A swipe scrolls a step more or less than its length, so the way back is much the longer.
  await swipe(380, 220);
  await expect(petri.button('All')).not.toBeInViewport();
  await swipe(10, 380);
  await expect(petri.button('All')).toBeInViewport();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('Back keeps the address of a room that was joined from a sheet', async ({ petri, page }) => {
  await petri.press('Menu', 'Play together', 'Join the public room');
  await expect(page).toHaveURL(/room=main/);
  await petri.press('Menu');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/room=main/);
});

test('each shortcut of the manifest opens the sheet of its name', async ({ page, server }) => {
  expect(manifest.shortcuts).not.toEqual([]);
  for (const { name, url } of manifest.shortcuts) {
    await page.goto(new URL(url, server.url).href);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expect(page).toHaveURL(server.url);
  }
});

test('its screenshots are of the size that it says, and not precached', async ({
  request,
  server,
}) => {
  const serviceWorker = await (await request.get(`${server.url}sw.js`)).text();
  expect(serviceWorker).toContain(manifest.icons[0].src);
  for (const { src, sizes } of manifest.screenshots) {
    const png = await (await request.get(server.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    expect(serviceWorker).not.toContain(src);
  }
});

test('a failure is shown until the user turns to something else', async ({ petri, page }) => {
  await petri.openFile('empty.rle', '');
  await expect(page.getByRole('alert')).toBeVisible();
  await petri.press('Menu', 'Close');
  await expect(page.getByRole('alert')).toBeHidden();
});
