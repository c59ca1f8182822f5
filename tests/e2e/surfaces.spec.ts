import { expect, test } from './support/fixtures.ts';

const boardOf = (petri) => petri.inApp((app) => app.board.status.value.topology);

test('a Klein bottle shows its twist, mirrors what crosses it, and outlasts a reload', async ({
  blank: petri,
  page,
}) => {
  const arrows = page.locator('.edge-arrows');
  await petri.press('Menu', 'New world', 'Wrapping', 'Klein bottle', '10×10');
  await petri.expectAccessible('New world, with a twist');
  await page.getByLabel('Width').fill('0');
  await petri.press('Create');
  await expect(page.getByRole('alert')).toHaveText(
    /Each side is a whole number from \d+ to \d+\.$/,
  );
  await petri.press('10×10', 'Create');
  await expect(arrows).toBeVisible();

  await petri.atRest();
  for (const x of [1, 2, 3]) await page.touchscreen.tap(...(await petri.middleOf(x, -5)));
  await petri.expectCells('1,-5', '2,-5', '3,-5');
  await petri.press('Step');
  const upright = ['2,-5', '2,-4', '-3,4'];
  await petri.expectCells(...upright);

  await petri.reload();
  await petri.expectCells(...upright);
  expect(await boardOf(petri)).toMatchObject({ kind: 'klein-bottle', twisted: 'horizontal' });
  await expect(arrows).toBeVisible();

  await petri.press('Menu', /^Board size.*Klein bottle/, 'Sphere', 'Resize');
  await expect.poll(() => boardOf(petri)).toEqual({ kind: 'sphere', width: 10, height: 10 });
  await petri.press('Menu', /^Board size/, 'Torus', 'Resize');
  await expect(arrows).toBeHidden();
  await petri.press('Undo');
  await expect(arrows).toBeVisible();
});
