import { expect, test } from './support/fixtures.ts';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const BUG = `#MCell 4.20
#GAME Larger than Life
#RULE ${BOSCO}
#L 4.3A$2.6A$9A$5A3.2A$5A4.A$5A4.A$5A3.2A$9A$2.6A$4.3A`;

const ruleOf = (petri) => petri.inApp(({ board }) => board.status.value.rule);
const goTo = (petri, generation) =>
  petri.inApp((app, to) => app.board.apply({ type: 'goTo', generation: BigInt(to) }), generation);

test('a bug from an MCell file flies, and its rule comes back through a reload', async ({
  petri,
  page,
}) => {
  const kernels = [];
  page.on(
    'request',
    (request) => /larger-than-life.*wasm/.test(request.url()) && kernels.push(request),
  );
  await petri.reload();
  expect(kernels).toEqual([]);

  await petri.openFile('bug.mcl', BUG);
  await petri.expectCount('Population', 62);
  const start = await petri.cells();
  await goTo(petri, 6);
  await petri.expectCount('Generation', 6);
  const flown = start.map((cell) => cell.replace(/^-?\d+/, (x) => Number(x) - 5));
  await petri.expectCells(...flown);
  expect(kernels).toHaveLength(1);

  await petri.inApp((app) => app.board.showWorld());
  await petri.settled();
  await petri.press('Menu', /^Identify/);
  const card = page.getByRole('region', { name: 'Identify' });
  await expect(card).toBeVisible();
  await petri.settled();
  await petri.hand.tap(await petri.middleOf(...flown[30].split(',').map(Number)));
  await expect(card).toContainText(/Bug\s+Spaceship, 5c\/6/);
  await petri.press('Close');

  // The world is saved in Life, so only its past says that it needs the other engine.
  await petri.press('Menu', /^Rule/, 'Life', 'Use this rule');
  await expect.poll(() => ruleOf(petri)).toBe('B3/S23');
  await petri.reload();
  await goTo(petri, 0);
  await expect.poll(() => ruleOf(petri)).toBe(BOSCO);
  await petri.expectCells(...start);
});

test('the Rule sheet takes a long range, and the board grows to suit it', async ({
  petri,
  page,
}) => {
  await petri.newWorld('Walls', 8);
  await petri.press('Menu', /^Rule/, "Bosco's Rule");
  await expect(page.getByLabel('Notation or name')).toHaveAccessibleDescription(
    /Larger than Life of range 5, with 120 neighbours/,
  );
  await expect(page.getByText('To suit this rule, the board will be 10 × 10.')).toBeVisible();
  await petri.press('Use this rule');
  const widthOf = () => petri.inApp(({ board }) => board.status.value.topology.width);
  await expect.poll(widthOf).toBe(10);
  await petri.press('Undo');
  await expect.poll(widthOf).toBe(8);
});
