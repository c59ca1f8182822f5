import { CHALLENGES } from '../../src/lessons/challenges.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

const BUTTONS = ['Draw', 'Random', 'Clear', 'Play', 'Step', /^Speed/, 'Fit', 'Undo', 'Menu'];
const SCREENS = [
  [320, 568],
  [360, 800],
  [390, 844],
  [568, 320],
  [844, 390],
  [1280, 800],
];

test('every control is whole, on screen and 48 px, on any screen', async ({ petri, page }) => {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect(page.getByText('Population 36')).toBeInViewport({ ratio: 0.99 });
    for (const name of BUTTONS) {
      await expect(petri.button(name)).toBeInViewport({ ratio: 0.99 });
      const box = await petri.button(name).boundingBox();
      expect(Math.min(box.width, box.height), `${name} at ${width}`).toBeGreaterThan(47.9);
    }
  }
});

test('every button of the menu and of the rule sheet is 48 px', async ({ petri, page }) => {
  for (const button of ['Menu', /^Rule/]) {
    await petri.press(button);
    await expect(petri.button(button === 'Menu' ? 'Wonders' : 'Seeds')).toBeVisible();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const sides = await petri
        .button(/./)
        .evaluateAll((buttons) => buttons.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
      expect(Math.min(...sides), `${button} at ${width}`).toBe(48);
    }
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ petri, page }) => {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await petri.expectAccessible('first visit');
    await petri.openFile('empty.rle', '');
    await expect(page.getByRole('alert')).toBeVisible();
    await petri.press('Draw', /^Speed/);
    await petri.expectAccessible('a tray and a message');

    const sheets = await petri.inApp((app) =>
      Object.entries(app.features.sheets).map(([name, { title }]) => [name, title]),
    );
    for (const [name, title] of sheets) {
      await petri.inApp((app, name) => app.sheet.open(name), name);
      await expect(page.getByRole('dialog', { name: title })).toBeVisible();
      await petri.expectAccessible(name);
    }
  });
}

test('a change of theme reaches another tab', async ({ petri, page, context, server }) => {
  const other = await PetriPage.open(await context.newPage(), server.url);
  await other.press('Menu', /^Settings/, 'Dark');
  await petri.page.bringToFront();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a lesson gives its cells the screen, and needs no scrolling', async ({ petri, page }) => {
  // Seven cells of 48 px are wider than the narrowest phone.
  for (const [lesson, narrow, sideways] of [
    [/^The four rules/, 48, 48],
    ['Stand still', 44, 48],
  ]) {
    await petri.press('Menu', 'Learn', lesson);
    for (const [width, height, least] of [
      [320, 568, narrow],
      [844, 390, sideways],
    ]) {
      await page.setViewportSize({ width, height });
      const cell = petri.button('Row 1, column 1');
      await expect(cell).toBeInViewport({ ratio: 0.99 });
      await expect(petri.button(/^(Next|Run)$/)).toBeInViewport({ ratio: 0.99 });
      expect((await cell.boundingBox()).width).toBeGreaterThanOrEqual(least);
    }
    await petri.press('Close');
  }
});

test('every challenge, and the puzzle, has cells of 44 px on a small phone', async ({
  petri,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const leastSide = () =>
    petri
      .button(/^Row \d/)
      .and(page.locator('[aria-disabled=false]'))
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect()))
      .then((boxes) => Math.min(...boxes.flatMap(({ width, height }) => [width, height])));
  await petri.press('Menu', 'Learn');
  for (const { title } of CHALLENGES) {
    await petri.press(title);
    await expect(petri.button('Run')).toBeInViewport({ ratio: 0.99 });
    await expect.poll(leastSide, title).toBe(44);
    await petri.press('List of challenges');
  }
  await petri.inApp((app) => app.sheet.open('puzzle', 'today'));
  await expect.poll(leastSide).toBe(44);
});

test('squares that cannot be tapped give way, so that all of a board shows', async ({
  petri,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await petri.press('Menu', 'Learn', 'Stop the glider');
  await expect(petri.button('Row 9, column 9')).toBeInViewport({ ratio: 0.99 });
  await expect(petri.button('Row 1, column 1')).toBeInViewport({ ratio: 0.99 });
  await petri.press('Row 6, column 6');
  const place = await petri.button('Row 6, column 6').boundingBox();
  const cell = await page.locator('.cells rect').last().boundingBox();
  expect(cell.x + cell.width / 2).toBeCloseTo(place.x + place.width / 2, 0);
});

test('a board too wide for that is dragged, runs in whole view, and keeps its place', async ({
  petri,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await petri.press('Menu', 'Learn', 'A slower beat');
  const corner = petri.button('Row 9, column 9');
  await expect(page.getByText('Drag to see the rest')).toBeVisible();
  await expect(corner).not.toBeInViewport();
  await petri.atRest();
  const board = await page.locator('petri-lesson-board').boundingBox();
  await petri.hand.drag([280, board.y + 280], [40, board.y + 40], 12);
  await expect(corner).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText('Drag to see the rest')).toBeHidden();
  await expect(page.getByText(/^0 of \d+ cells/)).toBeVisible();

  await petri.press('Row 9, column 9', 'Run');
  await expect(corner).toBeHidden();
  expect(await page.locator('petri-lesson-board svg').boundingBox()).toEqual(board);
  await petri.press(/^(Edit|Try again)$/);
  await expect(corner).toBeInViewport({ ratio: 0.99 });
});

test('the first preset, and the way out of a room, need no scrolling', async ({ petri, page }) => {
  for (const [way, name] of [
    [['Menu', /^Rule/], 'Life'],
    [['Close', 'Menu', 'Play together', 'Join the public room', /here/], 'Leave the room'],
  ]) {
    await petri.press(...way);
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(petri.button(name)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('on a low screen, Draw’s palette and a notice leave the middle clear', async ({
  petri,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await petri.inApp(({ notices }) => notices.warn('A notice.'));
  await petri.press('Draw', 'History');
  const palette = await page.getByRole('radiogroup').boundingBox();
  const notice = await page.getByRole('alert').boundingBox();
  expect(notice.y - palette.y - palette.height).toBeGreaterThan(80);
});

test('Share’s code needs no scrolling on a desktop, and no row is cut short on a phone', async ({
  petri,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await petri.press('Menu', /^Share/);
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 320, height: 568 });
  await petri.press('Close', 'Menu', 'Play together', /Make a room/, 'Make the room');
  const hidden = await page
    .getByText('Guests and checkpoints')
    .evaluate((it) => it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight);
  expect(hidden).toBe(0);
});

test('a mistyped rule is explained clear of the button', async ({ petri, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await petri.press('Menu', /^Rule/);
  await page.getByLabel('Notation').fill('B9');
  const { y, height } = await page.getByRole('alert').boundingBox();
  expect(y + height).toBeLessThan((await petri.button('Use this rule').boundingBox()).y);
});

test('the search field stays put as the list empties', async ({ petri, page }) => {
  await petri.press('Patterns');
  const before = await page.getByRole('searchbox').boundingBox();
  await page.getByRole('searchbox').fill('no such thing');
  await expect(page.getByText(/Nothing here matches/)).toBeVisible();
  expect(await page.getByRole('searchbox').boundingBox()).toEqual(before);
});

test('on a low screen the timeline and a mode’s bar take turns', async ({ petri, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await petri.press(/^Generation/, 'Menu', 'Select');
  await expect(petri.button('Done')).toBeVisible();
  await expect(timeline).toBeHidden();
  await petri.button(/^Generation/).tap();
  await expect(timeline).toBeVisible();
  await expect(petri.button('Done')).toBeHidden();
  await petri.press('Close the timeline', 'Done');
});
