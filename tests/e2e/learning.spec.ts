import { expect, test } from './support/fixtures.ts';

/** Taps places of the lesson board, each as `[row, column]`. */
async function flip(petri, ...places) {
  for (const [row, column] of places) await petri.button(`Row ${row}, column ${column}`).tap();
}

test('the tour teaches four rules by touch, and leaves the world alone', async ({
  petri,
  page,
}) => {
  const cells = await petri.cells();
  await petri.press('Menu', /^Learn/, /^The four rules/);
  for (const [rule, ...places] of [
    ['Underpopulation.', [1, 1]],
    ['Survival.', [1, 1], [1, 2]],
    ['Overcrowding.', [1, 2], [3, 2]],
    ['Birth.', [1, 2], [1, 3]],
  ]) {
    await expect(petri.button('Next')).toBeDisabled();
    await flip(petri, ...places);
    await expect(page.getByText(rule, { exact: true })).toBeVisible();
    await petri.press('Next');
  }
  await petri.press('Challenges');
  await expect(petri.button('The four rules Done')).toBeVisible();
  expect(await petri.cells()).toEqual(cells);
});

test('a challenge fails, is solved by keys, and stays solved', async ({ petri, page }) => {
  await petri.press('Menu', /^Learn/, 'Stand still');
  await flip(petri, [4, 4], [4, 5], [5, 4]);
  await petri.press('Run');
  await expect(page.getByText('Not yet. It froze at generation 1.')).toBeVisible();
  await petri.press('Try again');
  await petri.button('Row 5, column 4').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await petri.press('Run');
  await expect(page.getByText('Solved! Block: still life.')).toBeVisible();

  await petri.reload();
  await petri.press('Menu', /^Learn/);
  await expect(petri.button('Stand still Solved')).toBeVisible();
});

test('progress from a newer version is not written over', async ({ petri, page }) => {
  await page.evaluate(() => localStorage.setItem('petri.progress', '{"version":2}'));
  await petri.press('Menu', /^Learn/, 'Mend the glider');
  await flip(petri, [5, 3]);
  await petri.press('Run');
  await expect(page.getByText('a newer version of Petri saved it')).toBeAttached();
  expect(await page.evaluate(() => localStorage.getItem('petri.progress'))).toBe('{"version":2}');
});
