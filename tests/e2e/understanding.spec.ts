import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

const BLINKER = ['-1,0', '0,0', '1,0'];
const R_PENTOMINO = '#N R\nx = 3, y = 3\nb2o$2o$bo!';

async function draw(petri, cells) {
  for (const cell of cells) {
    await petri.hand.tap(await petri.middleOf(...cell.split(',').map(Number)));
  }
  await petri.expectCells(...cells);
}

async function longPress({ hand }, place) {
  await hand.down({ a: place });
  hand.rest(600);
  await hand.up();
}

async function open(petri, rle) {
  await petri.openFile('pattern.rle', rle);
  await expect(petri.page.getByText(/^Opened/)).toBeVisible();
}

const card = (page) => page.getByRole('region', { name: 'Identify' });
const countMarks = async (page, kind) =>
  (await page.locator(`petri-overlay .${kind}`).getAttribute('d')).split('M').length - 1;

test('a long press names an object and explains a cell, and changes nothing', async ({
  blank,
  page,
}) => {
  await draw(blank, BLINKER);
  await longPress(blank, await blank.middleOf(1, 0));
  await expect(card(page)).toContainText(/Blinker\s+Oscillator, period 2\s+xp2_7/);
  await expect(card(page)).toContainText(
    'With 1 live neighbour, this cell dies of underpopulation',
  );
  expect([await countMarks(page, 'births'), await countMarks(page, 'deaths')]).toEqual([2, 2]);
  await blank.expectAccessible('the card');

  await blank.hand.tap(await blank.middleOf(0, -1));
  await expect(card(page)).toContainText('comes alive: a birth');
  await blank.expectCells(...BLINKER);
  await blank.press('Step');
  await expect(card(page)).toContainText('underpopulation');
  await blank.press('Close');
  await expect(page.locator('.births')).toHaveCount(0);
});

test('a running gun is held still while it is looked at', async ({ petri, page }) => {
  const [block] = (await petri.cells())
    .map((cell) => cell.split(',').map(Number))
    .sort(([a], [b]) => a - b);
  await petri.press('Play');
  await longPress(petri, await petri.middleOf(...block));
  await expect(card(page)).toContainText(/Gosper glider gun\s+Gun, period 30/);
  await expect(petri.button('Play')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(petri.button('Pause')).toBeVisible();
});

test('a selection is identified, by keys alone', async ({ petri, page }) => {
  await open(petri, 'xq4_6frc');
  await page.keyboard.press('s');
  await petri.press('All');
  await expect(petri.button('Identify')).toBeVisible();
  await page.keyboard.press('i');
  await expect(card(page)).toContainText('Spaceship, c/2 orthogonal, period 4');
});

test('the marks of births and deaths follow edits, and hide while it runs', async ({
  blank,
  page,
}) => {
  await page.keyboard.press('Shift+I');
  await draw(blank, ['0,0', '1,0', '0,1']);
  await expect.poll(() => countMarks(page, 'births')).toBe(1);
  expect(await countMarks(page, 'deaths')).toBe(0);
  await blank.press('Play');
  await expect(page.locator('.births')).toHaveCount(0);
  await expect(page.getByText('Froze at generation 1.')).toBeVisible();
});

test('a world pauses where it settles, and the census flies to what is left', async ({
  petri,
  page,
}) => {
  await open(petri, R_PENTOMINO);
  await petri.press('Menu', /^Census/);
  await expect(page.getByText('It will settle at generation 1,103, with 116 cells.')).toBeVisible();
  await petri.press('Pause', 'Close');
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: Infinity }));
  await petri.press('Play');
  await expect(page.getByText(/^Settled at generation 1,103.*6 ships in flight/)).toBeVisible();
  await expect(petri.button('Play')).toBeVisible();
  await petri.expectCount('Generation', 1103);

  await petri.press('Menu', /^Census/);
  await expect(petri.button(/^Block Still life 8$/)).toBeVisible();
  await petri.expectAccessible('the census');
  await petri.press(/^Glider/, 'Next');
  await expect(page.getByText('Glider: 2 of 6')).toBeVisible();
  await petri.settled();
  const { x, y, width, height } = await page.locator('petri-overlay .object').boundingBox();
  await petri.hand.tap([x + width / 2, y + height / 2]);
  await expect(card(page)).toContainText('xq4_153');
});

test('a census from before an edit says so, and flies nowhere', async ({ petri, page }) => {
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await petri.press('Step', 'Step');
  await petri.expectCount('Generation', 2);
  await petri.hand.tap(await petri.middleOf(1, 0));
  await petri.expectCount('Population', 6);
  await page.keyboard.press('b');
  await petri.expectCount('Generation', 1);
  await petri.press('Menu', /^Census/);
  await expect(page.getByText(/leaves out your edit at generation 2/)).toBeVisible();
  await expect(petri.button(/^Glider/)).toBeDisabled();
});
