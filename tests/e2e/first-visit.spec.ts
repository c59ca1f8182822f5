import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

test.use({ newcomer: true });

const card = (page) => page.getByRole('region', { name: 'The Game of Life' });
const status = (petri) => petri.inApp((app) => app.board.status.value);
const savedNames = (petri) =>
  petri.inApp(async (app) =>
    (await app.board.bridge.call('listWorlds')).worlds.map(({ name }) => name ?? 'Untitled'),
  );

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the first screen runs, and a hand shows that it can be touched', async ({
    petri,
    page,
  }) => {
    await expect(card(page)).toBeVisible();
    await expect(petri.button('Pause')).toBeVisible();
    await expect.poll(async () => (await status(petri)).edition).toBeGreaterThan(0);
    expect(await status(petri)).toMatchObject({ running: true, held: false, canUndo: false });
    expect(await savedNames(petri)).toEqual([]);
  });
});

test('it answers a touch, leads on, and leaves nothing behind', async ({ petri, page }) => {
  await expect(card(page)).toBeVisible();
  await expect(petri.button('Play')).toBeVisible();
  await petri.expectAccessible('the first screen');
  const places = [100, 200, 300, 400, 500].map((y) => [150, y]);
  const colours = [];
  for (const place of places) colours.push(String(await petri.colourAt(place)));
  expect(new Set(colours).size).toBeGreaterThan(3);

  const before = await petri.count('Population');
  await petri.hand.tap([280, 250]);
  await expect.poll(() => petri.count('Population')).toBeGreaterThan(before + 80);
  await petri.press('Take the tour');
  await expect(page.getByRole('dialog', { name: 'The four rules' })).toBeVisible();
  await petri.press('Close', 'See wonders');
  await expect(page.getByRole('dialog', { name: 'Wonders' })).toBeVisible();

  await petri.press('Close');
  await petri.newWorld();
  await petri.expectCount('Population', 0);
  await expect(petri.button('Go back')).toBeHidden();
  await petri.reload();
  expect(await savedNames(petri)).toEqual(['Untitled']);
  await expect(page.getByText('Tap some cells')).toBeVisible();
  await expect(card(page)).toBeHidden();
});

test('an edit of the user’s own keeps it', async ({ petri, page }) => {
  await card(page).getByRole('button', { name: 'Dismiss' }).click();
  await petri.hand.tap([280, 250]);
  await expect.poll(() => savedNames(petri)).toEqual(['Kaleidoscope']);
  const population = await petri.count('Population');
  await petri.reload();
  await petri.expectCount('Population', population);
});

test('a pasted pattern opens, and its link brings no first screen', async ({
  petri,
  page,
  browser,
}) => {
  await expect(card(page)).toBeVisible();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await expect(card(page)).toBeHidden();
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 250 }));
  await petri.press('Menu', /^Share/);
  const link = await page.getByLabel('The link holds').inputValue();

  const profile = await browser.newContext();
  const friend = await PetriPage.open(await profile.newPage(), link, { newcomer: true });
  await friend.expectCount('Population', 5);
  expect(await savedNames(friend)).toEqual(['Glider']);
  expect(await status(friend)).toMatchObject({ running: false, speed: 250 });
  expect(await friend.inApp((app) => app.settings.look.value.hues)).toBeUndefined();
  await profile.close();
});
