// What the user has in hand: a selection, a stamp, a symmetry.
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

const barOf = (page, name) => page.getByRole('group', { name, exact: true });

async function select(petri, from, to) {
  await petri.press('Menu');
  // With a symmetry on, the bar behind the menu has a Select too.
  await petri.page.getByRole('dialog').getByRole('button', { name: 'Select', exact: true }).click();
  await expect(petri.page.getByText('Drag over some cells')).toBeVisible();
  await petri.hand.drag(await petri.middleOf(...from), await petri.middleOf(...to));
  await expect(petri.button('Erase')).toBeVisible();
}

const toggle = (petri, x, y) =>
  petri.inApp(
    (app, [x, y]) => app.board.apply({ type: 'toggle', at: { x: BigInt(x), y: BigInt(y) } }),
    [x, y],
  );

async function tapButtons(petri, ...names) {
  for (const name of names) {
    const { x, y, width, height } = await petri.button(name).boundingBox();
    petri.hand.rest(400);
    await petri.hand.tap([x + width / 2, y + height / 2]);
  }
}

test('a selection and a symmetry stay behind with their world', async ({ blank: petri, page }) => {
  await page.keyboard.press('y');
  await petri.press('Mirror', 'Close');
  await select(petri, [-2, -2], [2, 2]);
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await expect(barOf(page, 'Selection')).toBeHidden();
  await petri.hand.tap(await petri.middleOf(5, -3));
  await petri.expectCount('Population', 6);
});

test('a resize ends a selection, and takes the symmetry to the new board', async ({
  blank: petri,
  page,
}) => {
  await petri.inApp((app) => app.board.animator.pan([-2400, 0]));
  await toggle(petri, 100, 0);
  await page.keyboard.press('y');
  await petri.press('Mirror', 'Close');
  await select(petri, [98, -2], [102, 2]);
  await petri.press('Menu', /^Board size/, 'Walls', '10×10', 'Resize');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(barOf(page, 'Selection')).toBeHidden();
  await petri.hand.tap(await petri.middleOf(3, 0));
  await petri.expectCells('-3,0', '0,0', '3,0');
});

for (const [width, height, top, bottom] of [
  [390, 844, 7, 10],
  [320, 568, -7, 5],
]) {
  test(`a selection comes out from under its bar, at ${width}×${height}`, async ({
    blank: petri,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await select(petri, [-6, top], [-3, bottom]);
    const hint = await page.getByText(/drag it to move its cells/).boundingBox();
    const edge = async (y) => (await petri.view()).toScreen([0, y])[1];
    await expect.poll(() => edge(bottom + 1)).toBeLessThan(hint.y);
    expect(await edge(top)).toBeGreaterThan((await petri.button('Menu').boundingBox()).y + 48);
  });
}

test('Fit shows the board above the selection’s bar', async ({ petri, page }) => {
  await petri.newWorld('Walls', 10, 20);
  await select(petri, [-2, -8], [2, -6]);
  await petri.press('Fit');
  const hint = await page.getByText(/drag it to move its cells/).boundingBox();
  await expect.poll(async () => (await petri.middleOf(0, 9))[1]).toBeLessThan(hint.y);
});

test('touch nudges a selection and a stamp by one cell, however small the cells', async ({
  blank: petri,
}) => {
  await toggle(petri, 0, 0);
  await select(petri, [-1, -1], [1, 1]);
  await petri.inApp((app) => app.board.animator.zoom(1 / 100));
  await tapButtons(petri, 'Nudge', 'Right', 'Right', 'Up');
  await petri.expectCells('2,-1');
  await petri.inApp((app) => app.board.showWorld());
  await tapButtons(petri, 'Tools');
  await petri.press('Keep', 'Keep it', 'Stamp it', 'Clear', 'Place');
  await petri.expectCount('Population', 1);
  const [x, y] = (await petri.cells())[0].split(',').map(Number);
  await tapButtons(petri, 'Nudge', 'Left', 'Down', 'Down', 'Place');
  await petri.expectCells(`${x},${y}`, `${x - 1},${y + 2}`);
});

test('every deleted stamp can be brought back, after the sheet has closed too', async ({
  blank: petri,
  page,
}) => {
  await toggle(petri, 0, 0);
  await select(petri, [-1, -1], [1, 1]);
  for (const name of ['One', 'Two']) {
    await petri.press('Keep');
    await page.getByLabel('Name').fill(name);
    await petri.press('Keep it');
  }
  await petri.press('Patterns', 'Mine', 'Delete One', 'Delete Two');
  await expect(petri.button(/^Stamp /)).toHaveCount(0);
  await petri.press('Close', 'Patterns', 'Mine');
  for (const name of ['Two', 'One']) {
    await expect(page.getByText(`Deleted ${name}.`)).toBeVisible();
    await petri.press('Undo');
  }
  await expect(petri.button(/^Stamp /)).toHaveText([/Two/, /One/]);
});
