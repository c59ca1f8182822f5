import { readFileSync } from 'node:fs';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

const names = (page) => page.locator('petri-world-card b');

async function importFile(petri, file) {
  const picker = petri.page.waitForEvent('filechooser');
  await petri.press('Import');
  await (await picker).setFiles(file);
}

test('worlds are shown, renamed, duplicated, deleted, brought back and opened', async ({
  petri,
  page,
}) => {
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await petri.press('Menu', 'My worlds');
  await expect(names(page)).toHaveText(['Glider', 'Gosper glider gun']);
  // The gun's 36 cells and 3 of air on each side, at 7 pixels each.
  await expect(page.locator('petri-world-card img').last()).toHaveJSProperty('naturalWidth', 294);

  await petri.press('More for Glider', 'Rename');
  await page.getByLabel('Name').fill('<i>Mine</i>');
  await petri.press('Save', 'More for <i>Mine</i>', 'Duplicate');
  await expect(names(page)).toHaveText(['<i>Mine</i> (copy)', '<i>Mine</i>', 'Gosper glider gun']);

  // It is the open one.
  await petri.press('More for <i>Mine</i>', 'Delete');
  await expect(names(page)).toHaveText(['<i>Mine</i> (copy)', 'Gosper glider gun']);
  await petri.press('Undo');
  await expect(names(page)).toHaveCount(3);

  await petri.press(/^Gosper glider gun/);
  await petri.expectCount('Population', 36);
  await expect(petri.button('Undo')).toBeDisabled();
});

test('undo stays within a world, and Go back leads to the one before', async ({ blank: petri }) => {
  await petri.hand.tap(await petri.middleOf(1, 0));
  await petri.expectCells('1,0');
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 60 }));
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await expect(petri.button('Undo')).toBeDisabled();
  expect(await petri.inApp((app) => app.board.status.value.speed)).toBe(60);

  await petri.press('Go back');
  await petri.expectCells('1,0');
  await petri.press('Menu', 'My worlds', /^Glider/);
  await petri.expectCount('Population', 5);
});

test('all worlds go out to one file and come back, and none twice', async ({ petri, page }) => {
  await petri.press('Menu', 'My worlds');
  await importFile(petri, 'tests/storage/worlds-version-1.json');
  await expect(names(page)).toHaveText(['Gosper glider gun', 'My glider']);

  const download = page.waitForEvent('download');
  await petri.press('Export all');
  const file = await (await download).path();
  await petri.press('More for My glider', 'Delete');
  await expect(names(page)).toHaveCount(1);
  await importFile(petri, file);
  await expect(page.getByText('Imported 1 world; you had 1 already.')).toBeVisible();

  const buffer = readFileSync(file).subarray(0, 500);
  await importFile(petri, { name: 'half.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toHaveText(/half\.json: it is damaged or cut short/);
  await petri.press(/^My glider/);
  await petri.expectCount('Generation', 12);
});

test('Export all says that rooms and duels are not in it, to one who has any', async ({
  petri,
  page,
}) => {
  const exportAll = async () => {
    await petri.press('Menu', 'My worlds');
    await Promise.all([page.waitForEvent('download'), petri.press('Export all')]);
  };
  const news = page.getByRole('dialog').getByRole('status');
  await petri.press('Menu', 'Games', /^By link/, 'To the board', 'Close');
  await exportAll();
  await expect(news).toHaveText(
    'Duels, and your seats in them, are not in it: they stay in this browser.',
  );

  await petri.press(
    'Close',
    'Menu',
    'Play together',
    /^Make a room/,
    'Make the room',
    'Leave the room',
  );
  await exportAll();
  await expect(news).toContainText(/Rooms are not in it.*Hand over the room.*Duels/);
});
