import { expect, test } from './support/fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const frame = (page) => page.locator('dialog');
const topOf = async (page) => (await frame(page).boundingBox()).y;

/** Opens the menu, and holds its next exit at the start, so that no test races with it. */
async function openMenu(petri) {
  await petri.press('Menu');
  await expect(petri.button('Wonders')).toBeVisible();
  await petri.atRest();
  await petri.hand.cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return topOf(petri.page);
}

const letGo = (petri) => petri.hand.cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });

async function expectClosing(page) {
  await expect(frame(page)).toHaveAttribute('inert');
  await expect(frame(page).getByText('Wonders')).toBeVisible();
}

function windHalfway(page) {
  return frame(page).evaluate((dialog) => {
    for (const each of dialog.getAnimations()) {
      each.currentTime = each.effect.getTiming().duration / 2;
    }
  });
}

for (const [way, close] of Object.entries({
  Close: (petri) => petri.press('Close'),
  Escape: ({ page }) => page.keyboard.press('Escape'),
  Back: ({ page }) => page.goBack(),
  'a tap outside': ({ hand }) => hand.tap([100, 110]),
})) {
  test(`a sheet slides away, with its contents, on ${way}`, async ({ petri, page }) => {
    const top = await openMenu(petri);
    await close(petri);
    await expectClosing(page);
    expect(await topOf(page)).toBeCloseTo(top, 0);
    await windHalfway(page);
    expect(await topOf(page)).toBeGreaterThan(top + 50);
    expect(await topOf(page)).toBeLessThan(800);
    await letGo(petri);
    await expect(page.locator('petri-menu-sheet')).not.toBeAttached();
  });
}

test('one that is pulled down goes on from where it was let go', async ({ petri, page }) => {
  const top = await openMenu(petri);
  await petri.hand.drag([195, top + 30], [195, top + 230]);
  await expectClosing(page);
  expect(await topOf(page)).toBeCloseTo(top + 200, 0);
});

test('no tap goes into a closing sheet, or through it', async ({ petri, page }) => {
  const cells = await petri.cells();
  const clear = await petri.button('Clear').boundingBox();
  await openMenu(petri);
  const wonders = await petri.button('Wonders').boundingBox();
  await petri.press('Close');
  await expectClosing(page);
  await petri.hand.tap([wonders.x + 20, wonders.y + 20]);
  await petri.hand.tap([100, 110]);
  // This finger lands while the sheet is there, and lifts when it has gone.
  await petri.hand.down({ a: [clear.x + 24, clear.y + 24] });
  await frame(page).evaluate((dialog) => dialog.getAnimations().forEach((each) => each.finish()));
  await expect(frame(page)).toBeHidden();
  await petri.hand.up();
  await letGo(petri);
  await petri.view();
  expect(await petri.inApp((app) => app.sheet.name.value)).toBeUndefined();
  expect(await petri.cells()).toEqual(cells);
});

test('keys work at once, and a sheet that they open takes the place of the closing one', async ({
  petri,
  page,
}) => {
  await openMenu(petri);
  await page.keyboard.press('Escape');
  await expectClosing(page);
  await page.keyboard.press('g');
  await expect(page.getByRole('dialog', { name: 'Go to generation' })).toBeVisible();
  await letGo(petri);
  await petri.atRest();
  await expect(page.getByRole('dialog', { name: 'Go to generation' })).toBeInViewport({
    ratio: 0.99,
  });
  await page.goBack();
  await expect(frame(page)).toBeHidden();
});

test('with reduced motion it is gone at once', async ({ petri, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openMenu(petri);
  await petri.press('Close');
  await expect(page.locator('petri-menu-sheet')).not.toBeAttached();
});
