import { expect, test } from './support/fixtures.ts';

test('speed follows the zoom when asked to, and stays with its world', async ({ petri }) => {
  await petri.inApp((app) => app.board.animator.zoom(2 ** -13));
  await petri.press('Play', 'Speed up');
  await expect(petri.button(/^Speed \d+K\/s/)).toBeVisible();
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(4000);

  await petri.press('Pause');
  await petri.inApp((app) => app.board.animator.zoom(2 ** 14));
  await petri.press('Speed 15/s');
  await petri.page.getByRole('slider', { name: 'Speed' }).press('ArrowRight');
  await expect(petri.button('Speed 30/s')).toBeVisible();
  await petri.inApp((app) => app.board.bridge.call('save'));
  await petri.reload();
  await petri.press('Speed 30/s');
  await expect(petri.button('Follows zoom')).toHaveAttribute('aria-pressed', 'true');

  await petri.newWorld();
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 2 }));
  await petri.press('Menu', 'My worlds', /^Gosper/);
  await expect(petri.button('Speed 30/s')).toBeVisible();
});

test('a rule is tried on a soup of its own, and Random is fine-grained', async ({ petri }) => {
  await petri.press('Menu', /^Rule/, "Brian's Brain", 'Try on a soup');
  await expect.poll(() => petri.count('Population')).toBeGreaterThan(1000);
  await petri.press('Go back');
  await petri.expectCount('Population', 36);
  const { worlds } = await petri.inApp((app) => app.board.bridge.call('listWorlds'));
  expect(worlds).toHaveLength(1);

  await petri.press('Clear');
  await expect.poll(async () => (await petri.view()).scale).toBeGreaterThan(19);
  await petri.press('Random');
  await expect.poll(() => petri.count('Population')).toBeGreaterThan(3000);
});

test('My worlds says that a trial soup is not saved, and keeps it as it stands', async ({
  petri,
}) => {
  await petri.press('Menu', /^Rule/, "Brian's Brain", 'Try on a soup');
  await expect(petri.button('Go back')).toBeVisible();
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
  await petri.press('Menu', 'My worlds');
  await expect(petri.page.getByText("Brian's Brain is not saved until")).toBeVisible();
  await petri.press('Keep');
  await expect(petri.button(/^Brian's Brain/)).toHaveAttribute('aria-current', 'true');
  await expect(petri.button('Keep')).toBeHidden();
  await petri.reload();
  await petri.expectCount('Generation', 1);
});
