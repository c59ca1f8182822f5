// What is not a world: games, lessons, finds and the ownership of a room.

import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

function fillStorage({ page }) {
  return page.evaluate(() => {
    let filler = '';
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(length));
        filler += 'x'.repeat(length);
      } catch {
        // Half as much may still fit.
      }
    }
  });
}

const freeStorage = ({ page }) => page.evaluate(() => localStorage.removeItem('filler'));

/** Begins a reload, and turns it down when asked. */
async function expectQuestion({ page }) {
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const question = await asked;
  await question.dismiss();
  expect(question.type()).toBe('beforeunload');
}

async function reloadWithSpace(petri) {
  await freeStorage(petri);
  const questions = [];
  petri.page.on('dialog', (question) => questions.push(question.accept()));
  await petri.reload();
  expect(questions).toEqual([]);
}

test('a duel is not lost to a reload, and is stored once there is space', async ({
  petri,
  page,
}) => {
  await fillStorage(petri);
  await petri.press('Menu', 'Games', /^Two on this device/, 'Pass', 'Confirm');
  await expect(page.getByText('Move 2 of 60 · This browser will not save it')).toBeVisible();
  await expectQuestion(petri);
  await reloadWithSpace(petri);
  await expect(page.getByText('Move 2 of 60', { exact: true })).toBeVisible();
});

test('a duel that another tab has stored since is not written over', async ({
  petri,
  page,
  context,
  server,
}) => {
  await fillStorage(petri);
  await petri.press('Menu', 'Games', /^Two on this device/);
  await expect(page.getByText(/will not save it/)).toBeVisible();
  const other = await PetriPage.open(await context.newPage(), server.url);
  await freeStorage(other);
  await other.press('Menu', 'Games', /^Two on this device/, 'Pass', 'Confirm');
  await expect.poll(() => page.evaluate(() => localStorage['petri.duel.game.friend'])).toBeTruthy();
  await petri.reload();
  await expect(page.getByText('Move 2 of 60', { exact: true })).toBeVisible();
});

test('nor is a puzzle lost', async ({ petri, page }) => {
  await page.clock.setFixedTime('2026-12-31T12:00');
  await fillStorage(petri);
  await petri.press('Menu', 'Games', /One tap sets a glider free/, /Row 3, column 3/i, 'Try it');
  await expect(page.getByText('Not saved')).toBeVisible();
  await expectQuestion(petri);
  await reloadWithSpace(petri);
  await expect(page.locator('petri-puzzle-screen')).toContainText('1 try');
});

test('a lesson says that it is not stored', async ({ petri, page }) => {
  await fillStorage(petri);
  await petri.press('Menu', 'Learn', 'Mend the glider', 'Row 5, column 3', 'Run');
  await expect(page.getByText(/progress is kept only until you leave/)).toBeAttached();
  await expectQuestion(petri);
  await reloadWithSpace(petri);
  await petri.press('Menu', 'Learn');
  await expect(petri.button('Mend the glider Solved')).toBeVisible();
});

test('whoever makes a room is told that owning it is not stored', async ({ petri, page }) => {
  await fillStorage(petri);
  await petri.press('Menu', 'Play together', /Make a room/, 'Make the room');
  await expect(page.getByText(/will not store that you own the room/)).toBeVisible();
  await expectQuestion(petri);
  await reloadWithSpace(petri);
  await petri.press(/1 here/);
  await expect(petri.button(/Run the room/)).toBeVisible();
});

test.describe('on a first visit', () => {
  test.use({ newcomer: true });

  test('finds that are not being saved say so on the board, and ask', async ({
    petri,
    page,
    server,
  }) => {
    const { origin } = new URL(server.url);
    await petri.hand.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await petri.press('Menu', 'Discover', 'Search');
    await expect(page.getByText(/Export all in My worlds has them/)).toBeVisible();
    await petri.press('Close');
    await expect(page.locator('petri-welcome-card')).toBeVisible();
    await expect(petri.button('Look')).toBeVisible();
    await expectQuestion(petri);
  });
});
