import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));

test('Back closes a sheet, and then leaves', async ({ petri, page, server }) => {
  await petri.press('Menu', 'Learn');
  await expect(page.getByRole('dialog', { name: 'Learn' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(page.url()).toBe(server.url);

  // Sheets that were closed by hand cost no further presses.
  await petri.press('Menu', 'Close', 'Menu', 'Close');
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('about:blank');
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
