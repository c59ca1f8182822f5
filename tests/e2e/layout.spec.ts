import { SHEETS } from '../../src/ui/sheets/sheets.ts';
import { expect, test } from './support/fixtures.ts';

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
    await expect(petri.button(button === 'Menu' ? 'Dark' : 'Seeds')).toBeVisible();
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

    for (const [name, { title }] of Object.entries(SHEETS)) {
      await petri.inApp((app, name) => app.sheet.set(name), name);
      await expect(page.getByRole('dialog', { name: title })).toBeVisible();
      await petri.expectAccessible(name);
    }
  });
}
