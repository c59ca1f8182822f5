import { distance, expect, test } from './support/fixtures.ts';

const MIDDLE = [195, 422];

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  /** Time passes for the page only when the test says so. */
  async function stopTime(page) {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
  }

  test('a tap during the compass’s turn leaves the board upright', async ({ blank, page }) => {
    await blank.hand.pinch(MIDDLE, { degrees: 50 });
    await blank.hand.up();
    await stopTime(page);
    await blank.inApp((app) => app.board.animator.faceNorth());
    await page.clock.runFor(60);
    await blank.hand.tap([100, 300]);
    await page.clock.resume();
    await blank.settled();
    expect((await blank.view()).degrees).toBeCloseTo(0, 6);
    expect(await blank.cells()).toEqual([]);
  });

  test('a tap catches a fast coast, and counts on a slow one', async ({ blank, page }) => {
    await stopTime(page);
    for (const [after, population] of [
      [100, 0],
      [900, 1],
    ]) {
      await blank.inApp((app) => app.board.animator.fling([6, 0]));
      await page.clock.runFor(after);
      expect(await blank.inApp((app) => app.board.animator.animating)).toBe(true);
      await blank.hand.tap([100, 300]);
      expect(await blank.inApp((app) => app.board.animator.animating)).toBe(false);
      expect(await blank.cells()).toHaveLength(population);
    }
  });
});

for (const first of ['palm', 'pen']) {
  test(`a pen draws beside a resting palm, the ${first} landing first`, async ({ blank }) => {
    const { hand } = blank;
    await blank.press('Draw');
    const before = await blank.view();
    const pen = (type, column) => {
      const [x, y] = before.toScreen([column + 0.5, 0.5]);
      const held = { button: 'left', buttons: type === 'mouseReleased' ? 0 : 1, clickCount: 1 };
      return hand.cdp.send('Input.dispatchMouseEvent', { type, x, y, pointerType: 'pen', ...held });
    };
    const rest = () => hand.down({ a: [300, 600] });

    if (first === 'palm') await rest();
    await pen('mousePressed', 0);
    await pen('mouseMoved', 1);
    if (first === 'pen') await rest();
    await hand.move({ a: [320, 630] }, 2);
    await pen('mouseMoved', 3);
    await pen('mouseReleased', 3);
    await hand.up();
    expect(await blank.cells()).toEqual(['0,0', '1,0', '2,0', '3,0']);
    expect((await blank.view()).toScreen([5, 5])).toEqual(before.toScreen([5, 5]));

    await hand.pinch(MIDDLE, { spread: 2 });
    expect((await blank.view()).scale).toBeCloseTo(48);
  });
}

test('Safari’s gesture events zoom and turn, unless touches come with them', async ({
  blank,
  page,
}) => {
  const send = (type, scale, rotation) =>
    page.locator('petri-board').evaluate(
      (board, [type, amounts]) => {
        const event = new MouseEvent(type, { cancelable: true, clientX: 100, clientY: 300 });
        board.dispatchEvent(Object.assign(event, amounts));
        return event.defaultPrevented;
      },
      [type, { scale, rotation }],
    );
  const pointedAt = (await blank.view()).toBoard([100, 300]);
  expect(await send('gesturestart', 1, 0)).toBe(true);
  await send('gesturechange', 1.5, 10);
  await send('gesturechange', 2, 30);
  await send('gestureend', 2, 30);
  const view = await blank.view();
  expect(view).toMatchObject({ scale: expect.closeTo(48), degrees: expect.closeTo(30) });
  expect(distance(view.toScreen(pointedAt), [100, 300])).toBeLessThan(0.1);

  await blank.hand.pinch(MIDDLE, { spread: 0.5 });
  expect(await send('gesturestart', 1, 0)).toBe(true);
  await send('gesturechange', 0.5, 0);
  await send('gestureend', 0.5, 0);
  await blank.hand.up();
  expect((await blank.view()).scale).toBeCloseTo(24);
});

test('after Clear on a first visit, cells are large enough to tap', async ({ petri }) => {
  await petri.press('Clear');
  await expect.poll(async () => (await petri.view()).scale).toBeCloseTo(24);
});

test('after a reload, turning the phone refits a fitted board and no other', async ({
  petri,
  page,
}) => {
  const scale = async () => (await petri.view()).scale;
  const saveAndReload = async () => {
    await petri.inApp((app) => app.board.bridge.call('save'));
    await petri.reload();
  };
  await petri.newWorld('Walls', 30, 10);
  const upright = await scale();
  await saveAndReload();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(scale).toBeGreaterThan(1.5 * upright);

  const sideways = await scale();
  await petri.hand.drag([300, 200], [300, 240]);
  await saveAndReload();
  await page.setViewportSize({ width: 390, height: 844 });
  await petri.view();
  await petri.cells();
  expect(await scale()).toBe(sideways);
});
