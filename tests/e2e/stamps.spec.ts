import { DESKTOP } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';

const rows = (page) => page.getByRole('listitem');
const ghost = (page) => page.locator('.ghost');

async function takeStamp(petri, name) {
  await petri.press('Patterns');
  await petri.page.getByRole('searchbox').fill(name);
  await rows(petri.page).first().getByRole('button').first().click();
  await expect(ghost(petri.page)).toBeVisible();
}

test('the library is searched, filtered, and opened as a world', async ({ petri, page }) => {
  await petri.press('Patterns', 'Guns');
  await expect(rows(page)).toHaveCount(10);
  await page.getByRole('searchbox').fill('<b>acorn');
  await expect(page.getByText('Nothing here matches “<b>acorn”.')).toBeVisible();
  await page.getByRole('searchbox').fill('highlife replicator');
  await petri.press('All', 'Open HighLife replicator');
  await petri.expectCount('Population', 12);
  expect(await petri.inApp((app) => app.board.status.value.rule)).toBe('B36/S23');
});

test('previews move, and are made only when they come into sight', async ({ petri, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await petri.press('Patterns');
  const cells = page.locator('petri-preview .alive');
  await expect(cells.first()).not.toHaveAttribute('d', await cells.first().getAttribute('d'));
  expect(await cells.count()).toBeLessThan(20);
});

test('a ghost is dragged, turned and flipped, and each placing is one undo', async ({
  blank: petri,
  page,
}) => {
  await takeStamp(petri, 'R-pentomino');
  await petri.hand.drag(await petri.middleOf(0, 0), await petri.middleOf(3, -5));
  await petri.press('Turn', 'Flip');
  expect(await petri.cells()).toEqual([]);
  await petri.hand.tap(await petri.middleOf(3, -5));
  const placed = ['3,-6', '2,-5', '3,-5', '4,-5', '2,-4'];
  await petri.expectCells(...placed);

  await petri.hand.tap(await petri.middleOf(-4, 2));
  await petri.press('Place');
  await petri.expectCount('Population', 10);
  await petri.press('Undo');
  await petri.expectCells(...placed);
  await petri.press('Done');
  await expect(ghost(page)).toBeHidden();
});

test('a stamp is dropped at random, and one for another rule says so', async ({
  blank: petri,
  page,
}) => {
  await takeStamp(petri, 'tlife T');
  await expect(page.getByText('This pattern is made for tlife.')).toBeVisible();
  await petri.press('Scatter');
  await petri.expectCount('Population', 4);
});

test('symmetry reflects strokes and soups until it is turned off', async ({ blank: petri }) => {
  await petri.newWorld('Walls', 15);
  await petri.press('Draw', 'Symmetry', 'Two mirrors', 'Draw');
  await petri.hand.drag(await petri.middleOf(2, 3), await petri.middleOf(3, 3));
  await petri.expectCells(...[-3, -2, 2, 3].flatMap((x) => [`${x},3`, `${x},-3`]));

  await petri.press('Clear', 'Symmetry', 'Half turn', 'Make a soup');
  await expect.poll(() => petri.cells()).not.toEqual([]);
  const soup = await petri.cells();
  expect(
    soup
      .map((cell) =>
        cell
          .split(',')
          .map((at) => 0 - at)
          .join(),
      )
      .sort(),
  ).toEqual(soup);

  await petri.press('Clear', 'Symmetry', 'Turn off');
  await petri.hand.tap(await petri.middleOf(1, 1));
  await petri.expectCells('1,1');
});

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('the ghost follows the mouse or the arrow keys', async ({ blank: petri, page }) => {
    await takeStamp(petri, 'blinker');
    await expect(page.getByRole('application')).toBeFocused();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 't', 'Enter']) {
      await page.keyboard.press(key);
    }
    await petri.expectCells('0,-3', '0,-2', '0,-1');
    await page.mouse.click(...(await petri.middleOf(8, 0)));
    await petri.expectCells('0,-3', '0,-2', '0,-1', '8,-1', '8,0', '8,1');
    await page.keyboard.press('Escape');
    await expect(ghost(page)).toBeHidden();
  });
});

test('the library draws its rows as they come near, down to the last', async ({ petri, page }) => {
  await petri.press('Patterns');
  const total = parseInt(await page.getByText(/^\s*\d+ patterns/).textContent());
  expect(await rows(page).count()).toBeLessThan(total / 4);
  const seen = new Set();
  const scrollOn = async () => {
    const drawn = await rows(page).evaluateAll((all) => {
      all.at(-1).scrollIntoView();
      return all.map((row) => row.querySelector('b').textContent);
    });
    for (const name of drawn) seen.add(name);
    return seen.size;
  };
  await expect.poll(scrollOn, { intervals: [50] }).toBe(total);
  expect(await rows(page).count()).toBeLessThan(total / 4);
});
