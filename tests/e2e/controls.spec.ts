import { PALETTES } from '../../src/render/palette.ts';
import { expect, test } from './support/fixtures.ts';

test('a saved gun opens paused, with one hint for someone who has not played yet', async ({
  petri,
  page,
}) => {
  await expect(page.getByText('Generation 0')).toBeVisible();
  await expect(page.getByText('Population 36')).toBeVisible();
  await expect(page.locator('.hint')).toHaveText(/Gosper glider gun: press Play/);
  await petri.press('Step');
  await expect(page.getByText('Generation 1')).toBeVisible();
  await expect(page.getByText('Population 39')).toBeVisible();
  await expect(page.locator('.hint')).toBeHidden();
});

test('Play never exceeds 15 generations a second, until the speed is raised', async ({ petri }) => {
  const pressed = performance.now();
  await petri.press('Play');
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(15);
  await petri.press('Pause');
  await expect(petri.button('Play')).toBeVisible();
  const generation = await petri.count('Generation');
  // A slow machine can only make this easier to meet.
  expect(generation).toBeLessThanOrEqual((15 * (performance.now() - pressed)) / 1000);

  await petri.press('Speed 15/s');
  await petri.page.getByRole('slider', { name: 'Speed' }).fill('10');
  await expect(petri.button('Speed Max')).toBeVisible();
  await petri.press('Play');
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(2000);
});

test('a hidden tab rests, and makes nothing up afterwards', async ({ petri, page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await petri.press('Play');
  await page.waitForTimeout(1000);
  expect(await petri.count('Generation')).toBe(0);

  const shown = performance.now();
  await setHidden(false);
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(0);
  const generation = await petri.count('Generation');
  expect(generation).toBeLessThanOrEqual(2 + (15 * (performance.now() - shown)) / 1000);
});

test('Random fills the board at its density; Clear empties it; both undo', async ({ petri }) => {
  await petri.newWorld('Wrapping', 100);
  await petri.expectCount('Population', 0);
  await petri.press('Random');
  await expect
    .poll(async () => Math.round((await petri.count('Population')) / 1000))
    .toBeGreaterThan(2);
  await petri.page.getByRole('slider', { name: 'Density' }).fill('80');
  await expect.poll(async () => Math.round((await petri.count('Population')) / 1000)).toBe(8);
  const population = await petri.count('Population');
  await petri.press('Clear');
  await petri.expectCount('Population', 0);
  await petri.press('Undo');
  await petri.expectCount('Population', population);
});

test('Fit brings a lost pattern back', async ({ petri }) => {
  const home = await petri.middleOf(-18, 0);
  await petri.hand.drag([350, 200], [20, 600]);
  await petri.press('Fit');
  await expect.poll(() => petri.middleOf(-18, 0)).toEqual(home.map((at) => expect.closeTo(at, 3)));
});

test('a fitted board stays fitted when the phone turns', async ({ petri, page }) => {
  await petri.newWorld('Walls', 10);
  await page.setViewportSize({ width: 844, height: 300 });
  await expect.poll(async () => (await petri.view()).scale * 10).toBeLessThan(240);
});

test('resizing keeps what fits, and refuses a bad size in place', async ({ petri, page }) => {
  await petri.press('Menu', /^Board size/, 'Walls');
  await page.getByLabel('Width').fill('4097');
  await petri.press('Resize');
  await expect(page.getByRole('alert')).toHaveText(/whole number from 3 to 4096/);
  await page.getByLabel('Width').fill('4');
  await petri.press('Resize');
  // No four columns of the gun hold more.
  await petri.expectCount('Population', 9);
});

test('a mistyped rule is explained in place, and never runs', async ({ petri, page }) => {
  await petri.press('Menu', /^Rule/);
  const field = page.getByLabel('Notation or name');
  await field.fill('B39/S23');
  await expect(page.getByRole('alert')).toHaveText(/at most 8 neighbours/);
  await expect(petri.button('Use this rule')).toBeDisabled();
  await field.press('Enter');
  await petri.press('Close', 'Menu');
  await expect(petri.button('Rule Life')).toBeVisible();
});

test('presets, toggles and text are one rule; dying cells take the ramp', async ({
  petri,
  page,
}) => {
  await petri.press('Menu', /^Rule/);
  const field = page.getByLabel('Notation or name');
  await page.getByRole('group', { name: /^Born/ }).getByRole('button', { name: '6' }).click();
  await expect(field).toHaveValue('B36/S23');
  await expect(petri.button('HighLife')).toHaveAttribute('aria-pressed', 'true');
  await petri.press("Brian's Brain");
  await expect(field).toHaveValue('/2/3');
  await petri.press('Use this rule', 'Step');
  const wasAlive = await petri.middleOf(-18, 0);
  await expect.poll(() => petri.colourAt(wasAlive)).toEqual(PALETTES.light.dying[0]);
});

test('the board follows the theme, and the choice is kept', async ({ petri, page }) => {
  const cell = await petri.middleOf(-18, 0);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => petri.colourAt(cell)).toEqual(PALETTES.dark.alive);
  await petri.press('Menu', /^Settings/, 'Light');
  await petri.reload();
  await expect.poll(() => petri.colourAt(cell)).toEqual(PALETTES.light.alive);
});

test('a sheet closes when it is pulled down', async ({ petri, page }) => {
  await petri.press('Menu');
  const { y } = await page.getByRole('dialog').getByRole('heading', { level: 2 }).boundingBox();
  await petri.hand.drag([195, y], [195, y + 200]);
  await expect(page.getByRole('dialog')).toBeHidden();
});
