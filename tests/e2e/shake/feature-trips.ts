// Visits to what has a board of its own. The user's world must be as it was afterwards.
import { expect } from '@playwright/test';
import { pinch, runAtSomeSpeed, scrub, tap, undoOrRedo } from './moves.ts';
import { WORDS } from './samples.ts';

const ON_A_BOARD = [tap, tap, pinch, scrub, undoOrRedo, runAtSomeSpeed];

export const seeWonder = (user) =>
  goAway(user, async (id) => {
    await user.openSheet('wonders');
    const cards = user.page.locator('dialog li button');
    await cards.first().waitFor();
    const card = user.dice.pick(await cards.all());
    const name = await card.locator('b').textContent();
    await card.click();
    await playElsewhere(user, id);
    return name;
  });

export const printBanner = (user) =>
  goAway(user, async (id) => {
    const words = user.dice.pick(WORDS);
    await user.openSheet('banner');
    await user.page.getByLabel('Your words').fill(words);
    await user.petri.press('Build the machine');
    await playElsewhere(user, id);
    return words;
  });

export const discover = (user) =>
  goAway(user, async (id) => {
    const { page, petri } = user;
    await user.openSheet('discover');
    await petri.button(/^(Search|Pause)$/).waitFor();
    if (await petri.button('Search').isVisible()) await petri.press('Search');
    await page.waitForTimeout(user.dice.between(200, 1200));
    // Left to itself, it would take both cores from all the moves that follow.
    if (await petri.button('Pause').isVisible()) await petri.press('Pause');
    const find = page.locator('dialog button.tile').first();
    if (!(await find.isVisible())) return 'nothing yet';
    await find.click();
    await playElsewhere(user, id);
  });

export const playGame = (user) =>
  goAway(user, async () => {
    const game = user.dice.pick([/^Easy/, /^Two on this device/, 'puzzle']);
    await user.openSheet('play');
    const door = user.page.locator('petri-puzzle-door button').first();
    await (game === 'puzzle' ? door : user.petri.button(game)).click();
    await user.page.locator('petri-duel-screen, petri-puzzle-screen').waitFor();
    for (let left = 4 + user.dice.below(12); left > 0 && (await isInGame(user)); left--) {
      await user.tapOneOf(user.dice.chance(0.6) ? '[role=gridcell], button' : 'button.primary');
      await user.calm();
    }
    return `${game}`;
  });

function isInGame(user) {
  return user.inApp((app) => ['duel', 'puzzle'].includes(app.sheet.name.value));
}

const openIdOf = (user) =>
  user.inApp(async (app) => (await app.board.bridge.call('listWorlds')).openId);

async function playElsewhere(user, ownId) {
  await expect(user.page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => openIdOf(user)).not.toBe(ownId);
  for (let left = user.dice.below(6); left > 0; left--) {
    await user.dice.pick(ON_A_BOARD)(user);
    await user.calm();
    // A tap may have hit the way back.
    if ((await openIdOf(user)) === ownId) return;
  }
}

async function goAway(user, visit) {
  const before = await user.ownWorld();
  await user.inApp((app) => app.board.bridge.call('keepOpenWorld'));
  const id = await openIdOf(user);
  const detail = await visit(id);
  await user.closeSheet();
  await user.inApp(async (app, id) => {
    app.enter(undefined);
    await app.board.showWorld((await app.board.bridge.call('openWorld', id)).view);
  }, id);
  expect(await user.ownWorld()).toEqual(before);
  return detail;
}
