import { readFile } from 'node:fs/promises';
import { clueFor } from '../../src/puzzle/clues.ts';
import { puzzleOf } from '../../src/puzzle/generator.ts';
import { SQUARES } from '../../src/puzzle/squares.ts';
import { formatSquare } from '../../src/puzzle/wording.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

const [THURSDAY, SATURDAY] = [puzzleOf('2026-12-31'), puzzleOf('2027-01-02')];

const screen = ({ page }) => page.locator('petri-puzzle-screen');
const status = (petri) => screen(petri).getByRole('status');
const square = (petri, at) => screen(petri).getByRole('button', { name: formatSquare(at) });
const tapThatIs = (clue, puzzle) => SQUARES.find((at) => clueFor(puzzle, at) === clue);

async function touch({ hand }, ...targets) {
  for (const target of targets) {
    const { x, y, width, height } = await target.boundingBox();
    hand.rest(500);
    await hand.tap([x + width / 2, y + height / 2]);
  }
}

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

test.describe('on a small phone with no network', () => {
  test.use({ installable: true, viewport: { width: 320, height: 568 } });

  test('the day’s puzzle is solved by touch, across a reload, and shared', async ({ page }) => {
    // Still Friday in most of the world.
    await page.clock.setFixedTime('2027-01-02T08:00+13:00');
    const host = await servePetri();
    const petri = await PetriPage.open(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(host.stop);
    await petri.reload();
    await petri.press('Menu', 'Games');
    await petri.press(/Two taps make all of it die/);
    const [first, second] = SATURDAY.solution;
    const far = tapThatIs('far', SATURDAY);
    await expect(status(petri)).toContainText('Tap 2 squares');
    await petri.atRest();
    expect((await square(petri, first).boundingBox()).width).toBeGreaterThanOrEqual(44);

    await touch(petri, square(petri, first), square(petri, far));
    await expect(square(petri, far)).toHaveAccessibleName(/your tap/);
    await touch(petri, petri.button('Try it'));
    await expect(screen(petri)).toContainText('1 try');

    // The try still counts, its clues stay, and so do the taps.
    await petri.reload();
    await expect(screen(petri)).toContainText('1 try');
    await expect(square(petri, first)).toHaveAccessibleName(/your tap.*tried: right/);
    await expect(square(petri, far)).toHaveAccessibleName(/your tap.*tried: not close/);
    await petri.atRest();
    // A double tap spends one hint.
    const { x, y } = await petri.button('Hint').boundingBox();
    petri.hand.rest(500);
    await petri.hand.taps(Array(2).fill([x + 30, y + 20]), 100);
    await expect(status(petri)).toContainText(/One tap is in rows \d to \d/);
    await petri.expectAccessible('a puzzle');

    // A third tap takes the place of the wrong one.
    await touch(petri, square(petri, second));
    await expect(square(petri, second)).toHaveAccessibleName(/your tap/);
    await touch(petri, petri.button('Try it'));
    await expect(status(petri)).toContainText('Solved in 2 tries and 1 hint');
    await expect(screen(petri).locator('.cells rect')).toHaveCount(0);
    await petri.button('Share result').tap();
    await expect(petri.button('Copied')).toBeVisible();
    expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
      'Petri puzzle, 2 Jan 2027',
      'Two taps make all of it die',
      '🟩⬜ 🟩🟩',
      'Solved in 2 tries and 1 hint',
      new URL('?puzzle=2027-01-02', host.url).href,
    ]);
  });
});

test.describe('from a teacher’s link', () => {
  test.use({ newcomer: true });

  test('a puzzle is solved by keys past midnight, and another tab follows', async ({
    page,
    context,
    server,
  }) => {
    await context.clock.setFixedTime('2026-12-31T23:59+13:00');
    const link = new URL('?puzzle=2026-12-31', server.url).href;
    const petri = await PetriPage.open(page, link, { newcomer: true });
    await petri.press('Link to this puzzle');
    await expect(page.getByRole('textbox', { name: 'Link to this puzzle' })).toHaveValue(link);
    await expect(page.locator('petri-welcome-card')).toHaveCount(0);
    await petri.press('Back to the puzzle', 'Watch');
    await expect(status(petri)).toContainText('Watching costs no try');
    await petri.press('Back');
    await expect(screen(petri)).toContainText('0 tries');

    const other = await PetriPage.open(await context.newPage(), link, { newcomer: true });
    await square(other, tapThatIs('near', THURSDAY)).click();
    await other.press('Try it');
    await expect(status(other)).toContainText(/Not yet.*next to a right one/s);
    await expect(screen(petri)).toContainText('1 try');
    await other.page.close();

    await context.clock.setFixedTime('2027-01-01T00:01+13:00');
    await square(petri, THURSDAY.solution[0] - 1).focus();
    for (const key of ['ArrowRight', 'Space', 'Tab', 'Tab', 'Tab', 'Enter', 'Enter']) {
      await page.keyboard.press(key);
    }
    await expect(status(petri)).toContainText('Solved in 2 tries');
    await expect(screen(petri).getByText('Streak 1')).toBeVisible();
    await petri.press('Today’s puzzle');
    await expect(screen(petri)).toContainText('Fri 1 Jan');
    await expect(screen(petri).getByRole('heading', { level: 3 })).toBeFocused();
    await expect(page).toHaveURL(/puzzle=2027-01-01$/);
  });
});

test('puzzles and lessons go with Export all, and Import only adds to them', async ({
  petri,
  page,
}) => {
  await page.clock.setFixedTime('2026-12-31T12:00+13:00');
  const fixture = await readFile(new URL('../storage/progress-version-1.json', import.meta.url));
  const backup = JSON.parse(fixture);
  const [solved, begun] = backup.puzzles;
  const own = {
    version: 1,
    toured: false,
    solutions: {
      blink: [
        [0, -1],
        [0, 0],
        [0, 1],
      ],
    },
  };
  await page.evaluate(
    (records) =>
      records.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    [
      ['petri.progress', own],
      [`petri.puzzle.1.${begun.day}`, { ...begun, tries: [[5, 6]] }],
    ],
  );
  await petri.openFile('backup.json', fixture);
  await expect(
    page.getByText('Imported 1 lesson and 2 puzzles; you had 1 already.').first(),
  ).toBeVisible();

  await petri.press('Menu', 'Games');
  await petri.press(/Past days Streak 1/);
  await expect(petri.button('30 December: Solved in 2 tries and 1 hint')).toBeVisible();
  await petri.expectAccessible('past days');
  await petri.press('27 December: 2 tries so far');
  await expect(screen(petri)).toContainText('Sun 27 Dec');
  await expect(status(petri)).toContainText('This is not today’s puzzle');

  await petri.press('Close', 'Menu', 'My worlds');
  const download = page.waitForEvent('download');
  await petri.press('Export all');
  const { lessons, puzzles } = JSON.parse(await readFile(await (await download).path()));
  expect(lessons).toEqual([{ ...own, toured: true }]);
  expect(puzzles).toEqual([{ ...begun, tries: [[5, 6], ...begun.tries] }, solved]);
});
