// Whatever has gone wrong, or is taking long, the screen says what to do next.
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

test('a slow start says so, until the board is there', async ({ page, server }) => {
  const request = new Promise((resolve) => void page.route(/assets\/main-.*\.js$/, resolve));
  await page.goto(server.url);
  const route = await request;
  await expect(page.getByText('Starting Petri…')).toBeVisible();
  await route.continue();
  await expect(page.getByText('Starting Petri…')).toBeHidden();
});

test('code that does not download is explained in plain words', async ({ petri, page }) => {
  // What starts with the app must have come, or it would fail too.
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await petri.press(/^Generation/);
  await expect(page.getByRole('alert')).toHaveText(/timeline: it did not download. Check your/);
  await expect(petri.button(/^Generation/)).toHaveAttribute('aria-expanded', 'false');
});

test('a file that is no pattern offers the choice of another', async ({ petri, page }) => {
  await petri.openFile('photo.jpg', '\0');
  const picker = page.waitForEvent('filechooser');
  await petri.press('Choose a pattern file');
  await (
    await picker
  ).setFiles({ name: 'glider.rle', mimeType: 'text/plain', buffer: Buffer.from(GLIDER_RLE) });
  await petri.expectCount('Population', 5);
});

test('a slow room says so, and leaves alone a sheet that was opened meanwhile', async ({
  petri,
  page,
  server,
}) => {
  const request = new Promise((resolve) => void page.route('**/api/rooms/main', resolve));
  await page.goto(`${server.url}?room=main`);
  await expect(page.getByText('Joining the room…')).toBeVisible();
  await petri.press('Menu', 'Learn');
  await (await request).continue();
  await expect(page.getByText('Joining the room…')).toBeHidden();
  await petri.press('Close', /here/);
});
