import { expect, test } from './support/fixtures.ts';

/** Upright, the same under a browser's own bars, sideways, and a desktop. */
const SCREENS = [
  [390, 844],
  [390, 664],
  [844, 390],
  [1280, 800],
];

/** With no service worker, the row says the most. */
const LONGEST_INSTALL = 'Install Needs a connection';

async function expectWholeMenu(petri, page) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect(petri.button(LONGEST_INSTALL)).toBeInViewport({ ratio: 0.99 });
    const hidden = await page
      .locator('dialog .content')
      .evaluate((content) => content.scrollHeight - content.clientHeight);
    expect(hidden, `at ${width}×${height}`).toBe(0);
    const cut = await petri
      .button(LONGEST_INSTALL)
      .locator('small')
      .evaluate((detail) => detail.scrollWidth - detail.clientWidth);
    expect(cut).toBe(0);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(petri.button(LONGEST_INSTALL)).toBeInViewport({ ratio: 0.9 });
}

test('the menu needs no scrolling, however long the name of the world', async ({ petri, page }) => {
  const name = 'A very long name '.repeat(5).trim();
  await petri.openFile('long.rle', `#N ${name}\nx = 3, y = 1, rule = B3/S2-i34q:K300*,200\n3o!`);
  await petri.expectCount('Population', 3);
  await petri.press('Menu');
  await expect(petri.button(`About ${name}`)).toBeVisible();
  await expectWholeMenu(petri, page);
});

test('nor does it in a room', async ({ petri, page }) => {
  await petri.press('Menu', 'Play together', 'Join the public room');
  await expect(page).toHaveURL(/room=main/);
  await petri.press('Menu');
  await expect(petri.button(/^This room/)).toBeVisible();
  await expectWholeMenu(petri, page);
});

test('a sheet has the name of the row that opens it, and Close leads back to the board', async ({
  petri,
  page,
}) => {
  for (const name of [
    ...['Wonders', 'Learn', 'Patterns', 'Games', 'Discover', 'Play together'],
    ...['Rule', 'Board size', 'About', 'Share', 'Census', 'Follow'],
    ...['New world', 'My worlds', 'Install', 'Shortcuts', 'Settings'],
  ]) {
    await petri.press('Menu');
    await expect(page.getByRole('dialog', { name: 'Petri', exact: true })).toBeVisible();
    await petri.press(new RegExp(`^${name}`));
    await expect(page.getByRole('dialog', { name: new RegExp(`^${name}`) })).toBeVisible();
    await petri.press('Close');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});
