// Uses the first release's app as its owner would, so that it stores some of everything.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const WORLDS = [
  '#N Glider\n#O Richard Guy\n#C It <b>flies</b>.\nx = 3, y = 3, rule = B36/S23:T8+1,6\nbo$2bo$3o!',
  '#N Brain\nx = 4, y = 2, rule = /2/3\nAB.A$AB.A!',
  '#N Hexagons\nx = 3, y = 2, rule = B2/S34H\nobo$3o!',
  '#N Strobe\nx = 3, y = 1, rule = B03/S23:P9,9\n3o!',
  '#CXRLE Pos=-100000000000000000000,7 Gen=200000000000000000000\n#N Far\nx = 3, y = 1\n3o!',
];

const PREFERENCES = { theme: 'dark', age: true, trails: true, density: 0.5, whenSettled: 'pause' };

/** Gives each world as the app wrote it, a link to the last, and the file of Export all. */
export async function useApp(page, url) {
  await page.goto(url);
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
  const app = await page.evaluateHandle(() => document.querySelector('petri-app').app);
  const call = (...request) => app.evaluate((app, request) => app.bridge.call(...request), request);
  const scope = page.locator('dialog[open], main:not(:has(dialog[open]))');
  const press = async (...names) => {
    for (const name of names) await scope.getByRole('button', { name, exact: true }).click();
  };

  await app.evaluate((app, changes) => app.settings.change(changes), PREFERENCES);
  await call('apply', { type: 'pause' });
  const worlds = [await call('write', 'rle')];
  for (const text of WORLDS.toReversed()) {
    await call('read', text);
    await app.evaluate((app) => app.behold());
    await press('Step', 'Step', 'Step');
    await expect.poll(() => call('write', 'rle')).toMatch(/Gen=\d*3\n/);
    await call('save');
    worlds.unshift(await call('write', 'rle'));
  }
  await call('renameWorld', (await call('listWorlds')).openId, 'My glider');
  worlds[0] = await call('write', 'rle');

  await press('Menu', /^Share/);
  const link = new URL(await page.getByLabel('The link holds the whole world').inputValue()).hash;
  await press('Close', 'Menu', 'Select', 'All', 'Keep');
  await page.getByLabel('Name').fill('My stamp');
  await press('Keep it', 'Done', 'Menu', /^Learn/, 'Mend the glider');
  await press('Row 5, column 3', 'Run');
  await expect(page.getByText('Solved!')).toBeVisible();

  await press('Close', 'Menu', 'My worlds');
  const download = page.waitForEvent('download');
  await press('Export all');
  const file = readFileSync(await (await download).path(), 'utf8');

  await press('Close', 'Menu', /Play together/, /Make a room/, 'Make the room', 'Leave the room');
  await expect(page).not.toHaveURL(/room/);
  return { worlds, link, file };
}
