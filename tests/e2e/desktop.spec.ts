import { DESKTOP } from './support/browser.ts';
import { distance, expect, test } from './support/fixtures.ts';

test.use({ ...DESKTOP, contextOptions: { reducedMotion: 'no-preference' } });

test('the mouse toggles, zooms at the pointer, turns and pans', async ({ blank, page }) => {
  const place = (await blank.middleOf(5, -4)).map(Math.round);
  const pointed = (await blank.view()).toBoard(place);
  await page.mouse.click(...place);
  await blank.expectCells('5,-4');
  await expect(page.locator('.cursor')).toBeVisible();

  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await blank.view()).scale).toBeCloseTo(48);
  await page.keyboard.down('Shift');
  await page.mouse.wheel(0, 200);
  await page.keyboard.up('Shift');
  await expect.poll(async () => (await blank.view()).degrees).toBeCloseTo(30);
  expect(distance((await blank.view()).toScreen(pointed), place)).toBeLessThan(0.1);

  await page.keyboard.press('d');
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(300, 500, { steps: 3 });
  await page.mouse.up({ button: 'right' });
  expect(distance((await blank.view()).toScreen(pointed), [300, 500])).toBeLessThan(0.1);
  await blank.expectCells('5,-4');
});

test('the keyboard alone draws a blinker, steps it and undoes', async ({ blank, page }) => {
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await type('ArrowRight ArrowRight Enter ArrowRight Enter ArrowRight Enter');
  await blank.expectCount('Population', 3);
  await expect(page.locator('petri-announcer')).toHaveText(/Cell 3, 0: alive/);
  await blank.expectCells('1,0', '2,0', '3,0');
  await type('n');
  await blank.expectCells('2,-1', '2,0', '2,1');
  await type('Control+z');
  await blank.expectCells('1,0', '2,0');
  await type('+ ] ]');
  await blank.settled();
  expect(await blank.view()).toMatchObject({
    scale: expect.closeTo(48),
    degrees: expect.closeTo(30),
  });
});

test('Space plays even after a click on another button', async ({ petri, page }) => {
  await petri.press('Step');
  await page.keyboard.press('Space');
  await expect(petri.button('Pause')).toBeVisible();
});

test('? lists the shortcuts, which rest while a sheet is open', async ({ petri, page }) => {
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toContainText('Play or pause');
  await page.keyboard.press('c');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await petri.cells()).toHaveLength(36);
});
