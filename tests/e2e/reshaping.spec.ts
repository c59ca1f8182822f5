import { expect, test } from './support/fixtures.ts';

const toggle = (petri, ...cells) =>
  petri.inApp(async (app, cells) => {
    for (const [x, y] of cells) {
      await app.board.apply({ type: 'toggle', at: { x: BigInt(x), y: BigInt(y) } });
    }
  }, cells);

const worldOf = (petri) =>
  petri.inApp(({ board: { status } }) => ({ rule: status.value.rule, ...status.value.topology }));

async function expectInSight(petri, x, y) {
  const { width, height } = petri.page.viewportSize();
  await expect
    .poll(async () => {
      const [left, top] = await petri.middleOf(x, y);
      return left > 0 && left < width && top > 0 && top < height;
    })
    .toBe(true);
}

test('Board size says what will not fit, and the view goes wherever the cells do', async ({
  blank: petri,
  page,
}) => {
  await toggle(petri, [900, 700], [901, 700], [902, 700], [940, 700]);
  await petri.press('Menu', /^Board size/, 'Walls', '50×50');
  await expect(page.getByText('Every cell is kept.')).toBeVisible();
  await petri.press('20×20');
  await expect(page.getByText('1 of 4 cells will not fit.')).toBeVisible();
  await petri.press('Resize');
  await petri.expectCells('-1,0', '0,0', '1,0');
  await expectInSight(petri, 0, 0);
  await petri.press('Undo');
  await petri.expectCount('Population', 4);
  await expectInSight(petri, 940, 700);

  await petri.inApp(async (app) => {
    await app.board.apply({ type: 'step' });
    await app.board.apply({
      type: 'reshape',
      topology: { kind: 'plane', width: 9, height: 9 },
    });
  });
  await expectInSight(petri, 0, 0);
  await page.keyboard.press('b');
  await expectInSight(petri, 901, 700);
});

test('Board size takes back the sides that a file brought', async ({ petri, page }) => {
  for (const board of ['T0,30', 'P100000,2', 'T30+5,20']) {
    await petri.openFile(`${board}.rle`, `x = 3, y = 1, rule = B3/S23:${board}\n3o!`);
    await expect(page.getByText(`Opened ${board}`)).toBeVisible();
    const before = [await worldOf(petri), await petri.cells()];
    await petri.press('Menu', /^Board size/, 'Resize');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect([await worldOf(petri), await petri.cells()]).toEqual(before);
  }
});

test('the Rule sheet says what it understood, and keeps a typed board', async ({
  blank: petri,
  page,
}) => {
  await toggle(petri, [900, 700]);
  await petri.press('Menu', /^Rule/);
  const field = page.getByLabel('Notation or name');
  await expect(field).toHaveAccessibleDescription('Understood as Life (B3/S23).');
  await field.fill('23/3/7');
  await expect(field).toHaveAccessibleDescription(/a Generations rule of 7 states/);
  await field.fill('life:T40,20');
  await petri.press('Seeds');
  await expect(field).toHaveValue('B2/S:T40,20');
  await page.getByRole('group', { name: /^Born/ }).getByRole('button', { name: '6' }).click();
  await expect(field).toHaveValue('B26/S:T40,20');
  await expect(field).toHaveAccessibleDescription(/B26\/S, on a board of 40 × 20, wrapping/);
  await petri.press('Use this rule');
  await petri.expectCells('0,0');

  await petri.press('Menu', /^Rule/);
  await field.fill(':P9,9');
  await petri.press('Use this rule');
  await expect.poll(() => worldOf(petri)).toMatchObject({ rule: 'B26/S', width: 9 });
});

test('a rule with fewer states says how many cells will go', async ({ petri, page }) => {
  await petri.openFile('brain.rle', 'x = 3, y = 1, rule = /2/3\nA2B!');
  await petri.press('Menu', /^Rule/, 'Life');
  await expect(page.getByText('2 of 3 cells will go')).toBeVisible();
  await petri.press('Use this rule');
  await petri.expectCount('Population', 1);
});

test('saving as plaintext says what is left out, before and after', async ({ petri, page }) => {
  await petri.openFile('high.rle', 'x = 3, y = 1, rule = B36/S23:T9,9\n3o!');
  await petri.press('Menu', /^Share/, /^Save a file/, /^Plaintext.*Leaves out the rule, the board/);
  await expect(page.getByText('Plaintext leaves out the rule and the board.')).toBeVisible();
});
