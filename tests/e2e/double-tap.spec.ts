import { DESKTOP } from './support/browser.ts';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

const GAP_MS = 150;

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap comes once `gone` has left, which is the worst moment. */
async function doubleTap(petri, control, gone = control, place) {
  place ??= await middleOf(control);
  await petri.hand.taps([place, place], GAP_MS, () => expect(gone).toBeHidden());
  await petri.view();
}

async function withGlider(petri) {
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  return petri.cells();
}

test('a double tap does not fall through a closing sheet', async ({ petri, page }) => {
  const glider = await withGlider(petri);
  const sheet = page.getByRole('dialog');
  const overStep = await middleOf(petri.button('Step'));

  await petri.press('Menu', /^Rule/);
  const use = petri.button('Use this rule');
  await doubleTap(petri, use, sheet, [overStep[0], (await middleOf(use))[1]]);
  expect(await petri.cells()).toEqual(glider);

  await petri.press('Menu');
  await doubleTap(petri, petri.button('Close'), sheet);
  expect(await petri.cells()).toEqual(glider);

  await petri.press('Menu', 'My worlds');
  await doubleTap(petri, petri.button(/^Glider/), sheet);
  expect(await petri.cells()).toEqual(glider);
});

test('nor through a notice, and nor onto a sheet that it opens', async ({ blank, page }) => {
  await blank.openFile('empty.rle', '');
  await doubleTap(blank, blank.button('Dismiss'));
  expect(await blank.cells()).toEqual([]);

  const menu = await middleOf(blank.button('Menu'));
  await blank.hand.taps([menu, menu], GAP_MS, () => expect(page.getByRole('dialog')).toBeVisible());
  await blank.view();
  expect(await blank.inApp((app) => app.sheet.name.value)).toBe('menu');
});

test('a double tap keeps one stamp, and deletes one', async ({ petri, page }) => {
  await withGlider(petri);
  for (const name of ['One', 'Two', 'Three']) {
    await page.keyboard.press('s');
    await petri.press('All', 'Keep');
    await page.getByLabel('Name').fill(name);
    const keep = await middleOf(petri.button('Keep it'));
    await petri.hand.taps([keep, keep], GAP_MS, () => undefined);
    await expect(page.getByRole('dialog')).toBeHidden();
    await petri.inApp((app) => app.enter(undefined));
  }
  await petri.press('Patterns', 'Mine');
  const deletes = petri.button(/^Delete /);
  await expect(deletes).toHaveCount(3);

  // Once a line offers Undo, each row moves up into the very place of the last.
  await deletes.first().click();
  await expect(deletes).toHaveCount(2);
  const place = await middleOf(deletes.first());
  await petri.hand.taps([place, place], GAP_MS, () => expect(deletes).toHaveCount(1));
  await petri.press('Close', 'Patterns', 'Mine');
  await expect(deletes).toHaveCount(1);
});

test('quick taps on cells, Step, Undo and Play all count', async ({ blank }) => {
  const row = await Promise.all([0, 1, 2].map((x) => blank.middleOf(x, 0)));
  await blank.hand.taps(row, 60);
  await blank.expectCells('0,0', '1,0', '2,0');

  const tapOften = async (name, times) =>
    blank.hand.taps(Array(times).fill(await middleOf(blank.button(name))), 60);
  await tapOften('Undo', 2);
  await blank.expectCells('0,0');
  await tapOften('Redo', 2);
  await tapOften('Step', 5);
  await blank.expectCount('Generation', 5);

  const play = await middleOf(blank.button('Play'));
  await blank.hand.taps([play, play], 60, () => expect(blank.button('Pause')).toBeVisible());
  await expect(blank.button('Play')).toBeVisible();
});

test('a tap that puts a slider away edits nothing, even twice over', async ({ blank, page }) => {
  await blank.press(/^Speed/);
  // Two toggles of one cell would cancel out.
  const neighbours = [await blank.middleOf(0, 0), await blank.middleOf(1, 0)];
  await blank.hand.taps(neighbours, GAP_MS, () => expect(page.getByRole('slider')).toBeHidden());
  expect(await blank.cells()).toEqual([]);

  blank.hand.rest(500);
  await blank.hand.tap(await blank.middleOf(0, 0));
  await blank.expectCells('0,0');
});

test.describe('with a mouse and keys', () => {
  test.use(DESKTOP);

  test('a double click does not fall through, and counts twice on Step', async ({
    blank,
    page,
  }) => {
    await blank.press('Menu');
    const [x, y] = await middleOf(blank.button('Close'));
    const now = Date.now();
    for (const clickCount of [1, 2]) {
      const click = { x, y, button: 'left', clickCount };
      const timestamp = (now + clickCount * GAP_MS) / 1000;
      for (const type of ['mousePressed', 'mouseReleased']) {
        await blank.hand.cdp.send('Input.dispatchMouseEvent', { ...click, type, timestamp });
      }
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    expect(await blank.cells()).toEqual([]);

    await blank.button('Step').dblclick();
    await blank.expectCount('Generation', 2);
  });

  test('Enter, held as it submits a sheet, toggles no cell', async ({ blank, page }) => {
    await blank.press('Menu', /^Rule/);
    await page.getByLabel('Notation').fill('B36/S23');
    await page.keyboard.down('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.down('Enter');
    expect(await blank.cells()).toEqual([]);
  });

  test('after a sheet Space plays, unless keys had opened it', async ({ petri, page }) => {
    await petri.press('Menu', 'Close');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.press('Space');
    await expect(petri.button('Pause')).toBeVisible();

    await petri.button('Menu').press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(petri.button('Menu')).toBeFocused();
  });
});

for (const name of ['Clear', 'Erase', 'Cut']) {
  test(`a double tap on ${name} is one step of undo`, async ({ petri, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const glider = await withGlider(petri);
    if (name !== 'Clear') await petri.press('Menu', 'Select', 'All');
    const place = await middleOf(petri.button(name));
    await petri.hand.taps([place, place], GAP_MS, () => petri.expectCount('Population', 0));
    await petri.press('Undo');
    await petri.expectCells(...glider);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
