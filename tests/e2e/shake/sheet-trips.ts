// Errands in the sheets that could lose cells. Each one ends by checking that it has not.
import { expect } from '@playwright/test';
import { formatCount } from '../../../src/ui/shared/wording.ts';
import { apply } from './round-trips.ts';
import { SIDES } from './samples.ts';

/** Buttons that close their sheet and change no cell, so a change is the second tap's doing. */
const HARMLESS = [
  ['rule', 'Use this rule'],
  ['resize', 'Resize'],
  ['myWorlds', /Open now$/],
  ...['menu', 'library', 'symmetry', 'goTo', 'save', 'about'].map((sheet) => [sheet, 'Close']),
];

export async function doubleTapInSheet(user) {
  const before = await user.ownWorld();
  const [sheet, button] = user.dice.pick(HARMLESS);
  await user.openSheet(sheet);
  await user.doubleTap(await user.placeOf(button));
  await expect(user.page.getByRole('dialog')).toBeHidden();
  expect(await user.ownWorld()).toEqual(before);
  return `${sheet} > ${button}`;
}

/** It loses only as many cells as the sheet said, none if they fit, and undo finds them all. */
export async function resize(user) {
  const { dice, page, petri } = user;
  const before = await user.ownWorld();
  const typed = [dice.pick(SIDES), dice.pick(SIDES)];
  await user.openSheet('resize');
  await petri.press(...dice.pick([['Walls'], ['Wrapping', 'Torus']]));
  await page.getByLabel('Width').fill(String(typed[0]));
  await page.getByLabel('Height').fill(String(typed[1]));
  await user.calm();
  const [instead] = await page.getByText('the board will be').allTextContents();
  const [width, height] = instead?.match(/\d+/g).map(Number) ?? typed;
  const [warning] = await page.getByText('will not fit').allTextContents();
  const fits = (side, length) => side === 0 || length <= side;
  const roomy = fits(width, before.bounds.width) && fits(height, before.bounds.height);
  expect(Boolean(warning)).toBe(!roomy);

  const place = await user.placeOf('Resize');
  await (dice.chance(0.5) ? user.doubleTap(place) : user.hand.tap(place));
  await expect(page.getByRole('dialog')).toBeHidden();
  const after = await user.ownWorld();
  expect(after.topology).toMatchObject({ width, height });
  expect(warning?.trim().split(' ')[0] ?? '0').toBe(
    formatCount(before.population - after.population),
  );
  if (dice.chance(0.6)) {
    await apply(user, 'undo');
    expect(await user.ownWorld()).toEqual(before);
  }
  return `${width}×${height}`;
}

/** The open world is deleted, and comes back with its past from a backup. */
export async function exportAndImport(user) {
  const { page, petri } = user;
  await loseAndFind(user, {
    async beforehand() {
      const download = page.waitForEvent('download');
      await petri.press('Export all');
      user.fileToChoose = await (await download).path();
    },
    async find() {
      await petri.press('Import');
      await expect(page.getByText(/^Imported 1 world[.;]/)).toBeVisible();
    },
  });
}

export async function deleteAndUndo(user) {
  await loseAndFind(user, { find: () => user.petri.press('Undo') });
}

async function loseAndFind(user, { beforehand, find }) {
  const { page } = user;
  const before = [await user.ownWorld(), await pastOf(user)];
  // One that is only being looked at, such as a wonder, has no card.
  await user.inApp((app) => app.board.bridge.call('keepOpenWorld'));
  const { openId } = await user.inApp((app) => app.board.bridge.call('listWorlds'));
  await user.openSheet('myWorlds');
  await beforehand?.();
  const card = page.locator('petri-world-card', { hasText: 'Open now' });
  await card.getByRole('button', { name: /^More for/ }).click();
  await user.doubleTap(await user.placeOf('Delete'));
  await user.calm();
  const { worlds } = await user.inApp((app) => app.board.bridge.call('listWorlds'));
  expect(worlds.map(({ id }) => id)).not.toContain(openId);

  await find();
  await user.closeSheet();
  await user.inApp(
    async (app, id) => app.board.showWorld((await app.board.bridge.call('openWorld', id)).view),
    openId,
  );
  expect([await user.ownWorld(), await pastOf(user)]).toEqual(before);
}

function pastOf(user) {
  return user.inApp(async (app) => ({
    start: app.board.status.value.timeline.start,
    edits: [...new Set((await app.board.bridge.call('timelineSummary')).edits)],
  }));
}
