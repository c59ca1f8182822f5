import { DESKTOP } from './support/browser.ts';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

const HOOK = ['0,0', '1,0', '2,0', '0,1'];

/** Draws the hook, and selects from -1,-1 to 3,3 around it. */
async function selectHook(petri) {
  await petri.inApp(async (app, cells) => {
    for (const [x, y] of cells.map((cell) => cell.split(',').map(BigInt))) {
      await app.board.apply({ type: 'toggle', at: { x, y } });
    }
  }, HOOK);
  await petri.press('Menu', 'Select');
  await expect(petri.page.getByText('Drag over some cells')).toBeVisible();
  await petri.hand.drag(await petri.middleOf(-1, -1), await petri.middleOf(3, 3));
  await expect(petri.page.getByText(/^5 × 5/)).toBeVisible();
}

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test('in a turned view, cells are selected, moved, turned, filled and erased', async ({
  blank: petri,
}) => {
  await petri.inApp((app) => app.board.animator.turn(1.2));
  await selectHook(petri);
  await petri.hand.drag(await petri.middleOf(1, 1), await petri.middleOf(-3, 1));
  await petri.expectCells('-4,0', '-3,0', '-2,0', '-4,1');
  await petri.press('Turn');
  await petri.expectCells('-3,0', '-2,0', '-2,1', '-2,2');
  // The board is nearly on its side, so the screen's left and right are its top and bottom.
  await petri.press('Flip');
  await petri.expectCells('-3,2', '-2,0', '-2,1', '-2,2');
  await petri.inApp((app) => app.settings.change({ density: 1 }));
  await petri.press('Fill');
  await petri.expectCount('Population', 25);
  await petri.press('Erase');
  await petri.expectCount('Population', 0);
  await petri.press('Undo');
  await petri.expectCount('Population', 25);
});

test('cut and paste go through the clipboard as RLE', async ({ blank: petri, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await selectHook(petri);
  await petri.press('Cut');
  await petri.expectCells();
  expect(await clipboardOf(page)).toMatch(/x = 3, y = 2, rule = B3\/S23\n3o\$o!/);

  await petri.press('Copy');
  await expect(page.getByRole('alert')).toHaveText(/the selection has no live cells/);
  await page.evaluate((text) => navigator.clipboard.writeText(text), GLIDER_RLE);
  await petri.press('Paste', 'Place');
  await petri.expectCells('0,-1', '1,0', '-1,1', '0,1', '1,1');
});

test('a stamp of my own outlasts a reload, and its deletion can be undone', async ({
  blank: petri,
  page,
}) => {
  await selectHook(petri);
  await petri.press('Keep');
  await page.getByLabel('Name').fill('<i>Hook');
  await petri.press('Keep it');
  await expect(page.getByText('<i>Hook is in Patterns now.')).toBeVisible();

  await petri.reload();
  await petri.press('Clear', 'Patterns', 'Mine', 'Delete <i>Hook');
  await expect(page.getByText('select some cells and press Keep')).toBeVisible();
  await petri.press('Undo', /^Stamp <i>Hook/, 'Place');
  await petri.expectCount('Population', 4);
});

test('Export all takes my stamps along, and Import adds none twice', async ({
  blank: petri,
  page,
}) => {
  await selectHook(petri);
  await petri.press('Keep', 'Keep it', 'Menu', 'My worlds');
  const download = page.waitForEvent('download');
  await petri.press('Export all');
  const file = await (await download).path();
  await petri.press('Close', 'Patterns', 'Mine', /^Delete/);
  await expect(page.getByText('select some cells and press Keep')).toBeVisible();

  await petri.press('Close', 'Menu', 'My worlds');
  for (const news of [/^Imported 1 stamp;/, /^Imported nothing;/]) {
    const picker = page.waitForEvent('filechooser');
    await petri.press('Import');
    await (await picker).setFiles(file);
    await expect(page.getByText(news)).toBeVisible();
  }
  await petri.press('Close', 'Patterns', 'Mine');
  await expect(petri.button(/^Stamp /)).toHaveCount(1);
});

test('the bars fit any screen, and axe finds nothing in them', async ({ blank: petri, page }) => {
  const expectUsable = async (name, colorScheme) => {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const bar = page.getByRole('group', { name });
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(bar).toBeInViewport({ ratio: 0.99 });
      await expect(bar.getByRole('button').last()).toBeInViewport({ ratio: 0.99 });
      expect((await bar.getByRole('button').last().boundingBox()).width).toBeGreaterThan(47.9);
    }
    await petri.expectAccessible(name);
  };
  await selectHook(petri);
  await expectUsable('Selection', 'dark');
  await petri.press('Keep', 'Keep it', 'Stamp it');
  await expectUsable('Stamp', 'light');
});

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('keys alone select, move, copy and paste', async ({ petri, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const type = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await petri.newWorld();
    await type('s');
    await expect(page.getByRole('group', { name: 'Selection' })).toBeVisible();
    await petri.inApp((app) => app.board.apply({ type: 'toggle', at: { x: 1n, y: 0n } }));
    await type('Enter ArrowRight ArrowDown Enter ArrowUp ArrowUp ArrowUp');
    await petri.expectCells('1,-3');

    await type('Control+c');
    await expect(page.getByText('Copied as RLE.')).toBeVisible();
    await type('Control+v');
    await expect(page.getByRole('group', { name: 'Stamp' })).toBeVisible();
    await type('Enter');
    await petri.expectCells('1,-3', '0,0');
  });
});
