import { expect, test } from './support/fixtures.ts';

/** A glider over a mark, a marked block, some trail and a wall. */
const POST = `Here is the reflector, a tick late:
[code]
x = 12, y = 8, rule = LifeHistory
.A7.2C$2.A6.CE$3A$.D4$3B6.3F!
[/code]
Any ideas?`;

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(petri, text) {
  await petri.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await petri.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await petri.press('Menu', /^Paste/);
}

async function expectBody(petri, body) {
  const rle = () => petri.inApp((app) => app.board.bridge.call('write', 'rle'));
  await expect.poll(async () => (await rle()).trim().split('\n').at(-1)).toBe(body);
}

test('a LifeHistory post is pasted, retimed, marked, and copied back whole', async ({
  petri,
  page,
}) => {
  await paste(petri, POST);
  await petri.expectCount('Population', 9);
  await petri.settled();

  await petri.press('Menu', 'Select');
  await expect(page.getByText('Drag over some cells')).toBeVisible();
  await petri.hand.drag(await petri.middleOf(0, 0), await petri.middleOf(2, 2));
  await expect(page.getByText('3 × 3 at x 0, y 0')).toBeVisible();
  await petri.press('Retime', 'Advance');
  await expectBody(petri, '.B7.2C$A.A6.CE$B2A$.C4$3B6.3F!');
  await petri.press('Advance');
  await expectBody(petri, '.B7.2C$B.A6.CE$ABA$.CA4$3B6.3F!');
  await petri.press('Rewind');
  await expectBody(petri, '.B7.2C$A.A6.CE$B2A$.CB4$3B6.3F!');
  await petri.press('Done', 'Draw');

  await page.getByRole('radio', { name: 'marked, dead (4)' }).tap();
  await petri.settled();
  await petri.hand.tap(await petri.middleOf(5, 1));
  await expect(page.getByText('x 5, y 1')).toBeVisible();
  await petri.expectAccessible('the palette');
  await expect
    .poll(async () => {
      const [red, green] = await petri.colourAt(await petri.middleOf(5, 1));
      return red - green;
    })
    .toBeGreaterThan(120);

  const body = '.B7.2C$A.A2.D3.CE$B2A$.CB4$3B6.3F!';
  await petri.press('History');
  await expectBody(petri, '9b2o$obo6b2o$b2o$bo!');
  await petri.press('Undo');
  await expectBody(petri, body);
  await petri.button('History').dblclick();
  await expect(page.getByText('The trails and marks are back.')).toBeVisible();
  await expectBody(petri, body);

  await petri.reload();
  await expect(petri.button('Undo')).toBeEnabled();
  await petri.press('Menu', /^Share/, /^Copy for a forum/);
  await expect(page.getByText('Copied for a forum.')).toBeVisible();
  const copied = await clipboardOf(page);
  expect(copied).toMatch(/^\[code\]\n(#.*\n)*x = 12, y = 8, rule = LifeHistory\n/);
  expect(copied.split('\n').slice(-3)).toEqual([body, '[/code]', '']);
  await petri.expectCount('Generation', 0);
});

test('in WireWorld states are drawn by name, and a census says why there is none', async ({
  petri,
  page,
}) => {
  await paste(petri, 'x = 5, y = 1, rule = WireWorld\n5C!');
  await petri.expectCount('Population', 5);
  await petri.settled();
  await petri.press('Draw');
  await page.getByRole('radio', { name: /tail/i }).tap();
  await petri.hand.tap(await petri.middleOf(0, 0));
  await expectBody(petri, 'B4C!');
  await petri.press('Looks');
  await expect(page.getByText('This rule keeps its own colours')).toBeVisible();
  await petri.press('Menu', /^Census/);
  await expect(page.getByRole('dialog')).toContainText('WireWorld is not one');
  await petri.press('Close', 'Menu', 'Play together', /^Make a room/);
  await expect(page.getByRole('dialog')).toContainText('do not have your world’s rule');
  await expect(page.getByLabel('Rule')).toHaveValue('B3/S23');
});
