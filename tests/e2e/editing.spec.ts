import { PALETTES } from '../../src/render/palette.ts';
import { expect, test } from './support/fixtures.ts';

const { alive, dead } = PALETTES.light;

test.describe('taps', () => {
  test('toggle the cell under them at any angle, and it shows there', async ({ blank }) => {
    await blank.hand.pinch([180, 400], { spread: 1.3, degrees: 37 });
    await blank.hand.up();
    const view = await blank.view();
    // Just inside a corner, where a small error would reach another cell.
    await blank.hand.tap(view.toScreen([2.05, -2.95]));
    await blank.expectCells('2,-3');
    await expect.poll(() => blank.colourAt(view.toScreen([2.5, -2.5]))).toEqual(alive);
    await blank.hand.tap(view.toScreen([2.95, -2.05]));
    await blank.expectCells();
    await expect.poll(() => blank.colourAt(view.toScreen([2.5, -2.5]))).toEqual(dead);
  });

  test('reach the corners of a fitted 100×100 board', async ({ petri }) => {
    await petri.newWorld('Walls', 100);
    const corners = ['-50,-50', '49,-50', '-50,49', '49,49'];
    for (const cell of corners) {
      await petri.hand.tap(await petri.middleOf(...JSON.parse(`[${cell}]`)));
    }
    await petri.expectCells(...corners);
    await expect.poll(async () => petri.colourAt(await petri.middleOf(49, -50))).toEqual(alive);
  });

  test('all count when they come quickly, and never zoom the page', async ({ blank, page }) => {
    const view = await blank.view();
    for (const x of [0, 0, 0, 1, 2]) await blank.hand.tap(view.toScreen([x + 0.5, 0.5]));
    await blank.expectCells('0,0', '1,0', '2,0');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('act on release, and may wander or linger; two fingers are none', async ({ blank }) => {
    const { hand } = blank;
    await hand.down({ a: [100, 200], b: [104, 204] });
    await hand.up();
    const [x, y] = await blank.middleOf(1, 1);
    await hand.down({ a: [x, y] });
    await hand.move({ a: [x + 9, y] });
    hand.rest(300);
    expect(await blank.cells()).toEqual([]);
    await hand.up();
    await blank.expectCells('1,1');
  });

  test('zoom in when cells are too small to aim at', async ({ petri }) => {
    await petri.newWorld('Walls', 1000);
    const { scale } = await petri.view();
    await petri.hand.tap([200, 400]);
    await expect.poll(async () => (await petri.view()).scale).toBeCloseTo(scale * 4, 6);
    await petri.expectCells();
  });

  test('hit the right cell after the phone turns, and nothing is wiped', async ({
    blank,
    page,
  }) => {
    await blank.hand.tap(await blank.middleOf(0, 0));
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(844);
    await expect.poll(async () => blank.colourAt(await blank.middleOf(0, 0))).toEqual(alive);
    await blank.hand.tap(await blank.middleOf(-12, 2));
    await blank.expectCells('0,0', '-12,2');
  });

  test('are exact a trillion cells out', async ({ petri }) => {
    await petri.openFile('far.rle', '#CXRLE Pos=1000000000000,-1000000000000\nx = 1, y = 1\no!');
    await expect(petri.page.getByText('Opened far.')).toBeVisible();
    const below = await petri.inApp(
      (app) => app.board.visibleArea().middle[1] + innerHeight / 2 + 24,
    );
    await petri.hand.tap([195 + 48, below]);
    await petri.expectCells('1000000000000,-1000000000000', '1000000000002,-999999999999');
  });
});

test.describe('the Draw tool', () => {
  test.beforeEach(({ blank }) => blank.press('Draw'));

  test('paints without holes, erases from a live cell, and undoes by stroke', async ({ blank }) => {
    const row = ['-3,0', '-2,0', '-1,0', '0,0', '1,0', '2,0', '3,0'];
    await blank.hand.drag(await blank.middleOf(-3, 0), await blank.middleOf(3, 0), 1);
    await blank.expectCells(...row);
    await blank.hand.drag(await blank.middleOf(-1, 0), await blank.middleOf(5, 0));
    await blank.expectCells('-3,0', '-2,0');
    await blank.press('Undo');
    await blank.expectCells(...row);
    await blank.press('Undo');
    await blank.expectCells();
    await blank.press('Redo');
    await blank.expectCells(...row);
  });

  for (const [name, wait, left] of [
    ['cancels a young stroke', 50, []],
    ['keeps an older stroke', 400, ['0,0', '1,0', '2,0']],
  ]) {
    test(`a second finger ${name}, and zooms`, async ({ blank }) => {
      const { hand } = blank;
      const [x, y] = await blank.middleOf(2, 0);
      await hand.down({ a: await blank.middleOf(0, 0) });
      await hand.move({ a: [x, y] }, 2);
      await blank.expectCells('0,0', '1,0', '2,0');
      hand.rest(wait);
      await hand.down({ b: [x, y + 100] });
      await hand.move({ b: [x, y + 200] }, 2);
      await hand.up();
      expect((await blank.view()).scale).toBeCloseTo(48, 2);
      await blank.expectCells(...left);
    });
  }

  test('leaves nothing when the system takes the touch', async ({ blank }) => {
    await blank.hand.down({ a: await blank.middleOf(0, 0) });
    await blank.hand.move({ a: await blank.middleOf(2, 0) });
    await blank.expectCount('Population', 3);
    await blank.hand.cancel();
    await blank.expectCells();
  });

  test('holds a running world, visibly, until the stroke is done', async ({ blank, page }) => {
    await blank.press('Play');
    await blank.hand.down({ a: await blank.middleOf(0, 0) });
    await blank.hand.move({ a: await blank.middleOf(1, 0) });
    await expect(page.getByText('Waiting while you edit')).toBeVisible();
    await blank.expectCells('0,0', '1,0');
    await blank.hand.up();
    await blank.expectCells();
    await expect(page.getByText('Waiting while you edit')).toBeHidden();
  });
});

test('taps leave no nodes behind while a mark stays on the board', async ({ blank, page }) => {
  await page.keyboard.press('y');
  await blank.press('Mirror', 'Close');
  const overlay = page.locator('petri-overlay svg');
  const nodesAfterTap = async () => {
    await blank.hand.tap(await blank.middleOf(2, 2));
    await blank.view();
    await overlay.locator('.ring').waitFor({ state: 'detached' });
    return overlay.evaluate((svg) => svg.childNodes.length);
  };
  expect(await nodesAfterTap()).toBe(await nodesAfterTap());
});
