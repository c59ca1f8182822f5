import { devices } from '@playwright/test';
import { PALETTES } from '../../src/render/palette.ts';
import { distance, expect, test } from './support/fixtures.ts';
import { pair } from './support/hand.ts';

const MIDDLE = [195, 422];

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('a drag pans, keeps its cell under the finger, and toggles nothing', async ({ blank }) => {
  const touched = (await blank.view()).toBoard([100, 300]);
  await blank.hand.drag([100, 300], [263.5, 510.25]);
  expect(distance((await blank.view()).toScreen(touched), [263.5, 510.25])).toBeLessThan(0.1);
  await blank.expectCells();
});

test('cells stay under the fingers as they pan, pinch, turn, land and lift', async ({ blank }) => {
  const { hand } = blank;
  const touched = {};
  const land = async (name, place) => {
    touched[name] = (await blank.view()).toBoard(place);
    await hand.down({ [name]: place });
  };
  const expectHeld = async () => {
    const view = await blank.view();
    for (const [name, place] of hand.places) {
      expect(distance(view.toScreen(touched[name]), place)).toBeLessThan(0.1);
    }
  };

  await land('a', [120, 380]);
  await hand.move({ a: [150, 400] }, 3);
  await land('b', [230, 400]);
  await expectHeld();
  for (let step = 1; step <= 10; step++) {
    await hand.move(pair([190 + step, 400 + 3 * step], 40 + 8 * step, 40 * step));
    await expectHeld();
  }
  await hand.up('a');
  await expectHeld();
  await hand.move({ b: [250, 300] }, 3);
  await expectHeld();
  await land('c', [100, 500]);
  await hand.move({ b: [240, 330], c: [130, 470] }, 3);
  await expectHeld();
  await hand.up();
  await blank.expectCells();
});

test('a gesture writes `current`, and its end folds that into `previous`', async ({ blank }) => {
  const scales = () =>
    blank.inApp(({ board: { camera } }) =>
      [camera.current[0], camera.previous.matrix[0]].map(Math.round),
    );
  await blank.hand.pinch(MIDDLE, { spread: 2 });
  await expect.poll(scales).toEqual([2, 24]);
  await blank.hand.up();
  await expect.poll(scales).toEqual([1, 48]);
});

test('a slight twist turns nothing', async ({ blank }) => {
  await blank.hand.pinch(MIDDLE, { spread: 1.5, degrees: 8 });
  expect(await blank.view()).toMatchObject({ degrees: 0, scale: expect.closeTo(36, 2) });
});

test('a turn snaps to a near right angle, and the compass undoes it', async ({ blank }) => {
  await blank.hand.pinch(MIDDLE, { degrees: 86 });
  await blank.hand.up();
  await expect.poll(async () => (await blank.view()).degrees).toBeCloseTo(90, 6);
  await blank.press('Turn upright');
  await expect(blank.button('Turn upright')).toBeHidden();
  expect((await blank.view()).degrees).toBeCloseTo(0, 3);
});

test('the layer follows a drag while the worker is too busy to paint', async ({ blank, page }) => {
  await blank.hand.tap(await blank.middleOf(0, 0));
  const [x, y] = await blank.middleOf(0, 0);
  await expect.poll(() => blank.colourAt([x, y])).toEqual(PALETTES.light.alive);
  await page.workers()[0].evaluate(() => void (self.postMessage = () => {}));
  await blank.hand.drag([100, 200], [200, 300]);
  await expect.poll(() => blank.colourAt([x + 100, y + 100])).toEqual(PALETTES.light.alive);
  expect(await blank.colourAt([x, y])).toEqual(PALETTES.light.dead);
});

for (const [reducedMotion, coasts] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`a flick ${coasts ? 'coasts on' : 'stops dead under reduced motion'}`, async ({ blank }) => {
    await blank.page.emulateMedia({ reducedMotion });
    const touched = (await blank.view()).toBoard([60, 400]);
    await blank.hand.down({ a: [60, 400] });
    await blank.hand.move({ a: [260, 400] }, 10);
    await blank.hand.up();
    await blank.view();
    await blank.settled();
    const [x] = (await blank.view()).toScreen(touched);
    if (coasts) expect(x).toBeGreaterThan(500);
    else expect(x).toBeCloseTo(260, 1);
  });
}

// Elsewhere a closed sheet goes back in the history, which also undoes the magnification.
test.describe('on Android', () => {
  test.use({ userAgent: devices['Pixel 7'].userAgent });

  test('a page that was magnified over a sheet can be pinched back over the board', async ({
    petri,
    page,
  }) => {
    const { hand } = petri;
    const magnification = () => page.evaluate(() => visualViewport.scale);
    const board = page.locator('petri-board');
    await petri.press('Menu');
    await expect(page.getByRole('dialog')).toBeVisible();
    await petri.atRest();
    await hand.pinch([195, 400], { spread: 2 });
    await hand.up();
    await expect.poll(magnification).toBeGreaterThan(1.5);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(board).toHaveCSS('touch-action', 'manipulation');

    await petri.atRest();
    await hand.pinch([195, 400], { spread: 0.3, radius: 120 });
    await hand.up();
    await expect.poll(magnification).toBeCloseTo(1);
    await expect(board).toHaveCSS('touch-action', 'none');
  });
});

test('a sideways swipe on a panel or a sheet stays with the page', async ({ petri, page }) => {
  // A browser cancels the pointer when it takes a swipe for its own, as for Back.
  async function endOfSwipeAlong(control) {
    await control.hover();
    const { y, height } = await control.boundingBox();
    await page.evaluate(() => {
      window.ending = new Promise((resolve) => {
        onpointerup = onpointercancel = ({ type }) => resolve(type);
      });
    });
    await petri.hand.drag([40, y + height / 2], [350, y + height / 2]);
    return page.evaluate(() => window.ending);
  }
  await petri.press(/Timeline/);
  expect(await endOfSwipeAlong(petri.button('Go to…'))).toBe('pointerup');
  await petri.press('Menu');
  expect(await endOfSwipeAlong(petri.button(/^Rule/))).toBe('pointerup');
});
