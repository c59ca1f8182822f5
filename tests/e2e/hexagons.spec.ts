import { similarity } from '../../src/camera/matrix.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { PALETTES } from '../../src/render/palette.ts';
import { writeFragment } from '../../src/storage/share-link.ts';
import { picture } from '../support/picture.ts';
import { distance, expect, test } from './support/fixtures.ts';

const latticeOf = (petri) => petri.inApp((app) => app.board.camera.view.value.lattice ?? 'square');

test('hexagons are tapped, drawn, stepped over and turned, and outlast a reload', async ({
  blank: petri,
  page,
}) => {
  await petri.press('Menu', /^Rule/);
  await page.getByLabel('Notation or name').fill('B2/S34H');
  await petri.press('Use this rule');
  await expect.poll(() => latticeOf(petri)).toBe('hexagonal');
  await petri.press('Undo');
  await expect.poll(() => latticeOf(petri)).toBe('square');
  await petri.press('Redo');
  await expect.poll(() => latticeOf(petri)).toBe('hexagonal');

  // Just inside a hexagon's top corner, which lies in the row above.
  const [x, y] = await petri.middleOf(0, -6);
  const corner = [x, y - 0.47 * (await petri.view()).scale];
  await petri.hand.tap(corner);
  await petri.expectCells('0,-6');
  const { alive, dead } = PALETTES.light;
  const shows = async (place) => {
    const colour = await petri.colourAt(place);
    const from = (other) => Math.hypot(...colour.map((part, at) => part - other[at]));
    return from(alive) < from(dead) ? 'alive' : 'dead';
  };
  await expect.poll(() => shows([x, y - 11])).toBe('alive');
  expect(await shows([x + 9, y - 11])).toBe('dead');

  await petri.press('Clear', 'Draw');
  await petri.hand.drag(await petri.middleOf(-2, -4), await petri.middleOf(2, -4));
  await petri.expectCells('-2,-4', '-1,-4', '0,-4', '1,-4', '2,-4');
  await petri.press('Select', 'All', 'Turn');
  const slanting = ['-2,-6', '-1,-5', '0,-4', '1,-3', '2,-2'];
  await petri.expectCells(...slanting);
  await petri.press('Flip');
  await petri.expectCells('0,-6', '0,-5', '0,-4', '0,-3', '0,-2');
  await petri.press('Done', 'Undo');

  await page.keyboard.press('ArrowUp');
  const cursor = async () =>
    petri.middleOf(
      ...(await petri.inApp(({ board }) =>
        [board.cursor.cell.value.x, board.cursor.cell.value.y].map(Number),
      )),
    );
  const [across, down] = await cursor();
  for (let press = 0; press < 2; press++) await page.keyboard.press('ArrowUp');
  expect(distance(await cursor(), [across, down - 24 * Math.sqrt(3)])).toBeLessThan(0.01);

  await petri.reload();
  await petri.expectCells(...slanting);
  expect(await latticeOf(petri)).toBe('hexagonal');
  const middle = await petri.middleOf(2, -2);
  await expect.poll(() => shows(middle)).toBe('alive');

  await page.keyboard.press('i');
  await expect(page.getByRole('region', { name: 'Identify' })).toBeVisible();
  await petri.hand.tap(await petri.middleOf(0, -4));
  await expect(page.locator('.portrait.diagram path.dead')).toHaveCount(4);
  await expect(page.locator('.portrait.diagram')).toHaveCSS('width', '48px');
});

test('a view from when hexagons were drawn as squares still shows the whole pattern', async ({
  petri,
  page,
  server,
}) => {
  const rows = ['o..............o', ...Array(22).fill('.'), 'o..............o'];
  const pattern = createPattern({ rule: parseRule('B2/S034H'), cells: picture(rows.join(' ')) });
  const view = { origin: { x: 8n, y: 12n }, matrix: similarity(22) };
  const screen = page.viewportSize();
  await page.goto(server.url + writeFragment(pattern, { view, ...screen }));
  await petri.expectCells('0,0', '15,0', '0,23', '15,23');
  await expect.poll(async () => (await petri.view()).scale).toBeLessThan(22);
  for (const corner of [
    [15, 0],
    [0, 23],
  ]) {
    const [x] = await petri.middleOf(...corner);
    expect(Math.abs(x - screen.width / 2)).toBeLessThan(screen.width / 2);
  }
});

test('Hensel’s letters are picked by picture, in step with the text and the counts', async ({
  petri,
  page,
}) => {
  const text = page.getByLabel('Notation or name');
  const two = page
    .getByRole('group', { name: 'Survives with this many' })
    .getByRole('button', { name: '2' });
  await petri.press('Menu', /^Rule/, 'History');
  await page.getByText('Pick by where the neighbours lie').click();
  await petri.press('Survival', '2i', '4q');
  await expect(text).toHaveValue('B3/S2-i34qHistory');
  await expect(two).toHaveAttribute('aria-pressed', 'mixed');
  const { width, height } = await petri.button('4q').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
  await petri.expectAccessible('Rule, with letters');

  await two.click();
  await expect(petri.button('2i')).toHaveAttribute('aria-pressed', 'true');
  await text.fill('B3/S2k3');
  await expect(
    page.getByRole('group', { name: 'Survives with 2' }).getByRole('button', { pressed: true }),
  ).toHaveText('2k');
  await text.fill('B2/S34H');
  await expect(petri.button('2k')).toBeHidden();
});
