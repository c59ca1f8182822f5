import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved, saves } from './support/saves.ts';

const card = (page, title) => page.getByRole('region', { name: title });
const goTo = (petri, generation) =>
  petri.inApp((app, to) => app.board.apply({ type: 'goTo', generation: BigInt(to) }), generation);

async function savedNames(petri) {
  await saved(petri);
  return (await saves(petri.page)).map(({ name }) => name);
}

test.describe('with motion', () => {
  test.use({ newcomer: true, contextOptions: { reducedMotion: 'no-preference' } });

  test('a first visit leads to a gate, whose output follows the inputs that I tap', async ({
    petri,
    page,
  }) => {
    await petri.press('See wonders');
    await expect(page.locator('dialog img').first()).toHaveJSProperty('naturalWidth', 400);
    await petri.press(/^An AND gate/);
    const gate = card(page, 'An AND gate');
    await expect(gate).toContainText('A AND B is off');
    await expect(petri.button('Pause')).toBeVisible();

    // A tap does nothing until the gallery has slid away.
    await expect(page.locator('dialog')).toBeHidden();
    const { x, y, width, height } = await page.locator('.input[data-name=B]').boundingBox();
    await petri.hand.tap([x + width / 2, y + height / 2]);
    await expect(gate.getByRole('switch', { name: 'Input B' })).toBeChecked();
    await expect(gate).toContainText('A AND B is on');
    await expect(page.locator('.output')).toContainText('1');

    await gate.getByRole('switch', { name: 'Input A' }).click();
    await expect(gate).toContainText('A AND B is off');
    await petri.press('Undo');
    await expect(gate).toContainText('A AND B is on');
    await petri.expectAccessible('a gate');
    await petri.press('Back to my world');
    await expect(card(page, 'The Game of Life')).toBeVisible();
    expect(await savedNames(petri)).toEqual([]);
  });

  test('a wonder runs to its end and waits there, at the speed that I set', async ({
    page,
    server,
  }) => {
    const petri = await PetriPage.open(page, `${server.url}?wonder=spaceship-race`, {
      newcomer: true,
    });
    await expect(petri.button('Pause')).toBeVisible();
    await expect(petri.button(/Speed/)).toContainText('8/s');
    await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 250 }));
    await expect(card(page, 'The spaceship race')).toContainText('The smallest wins');
    await expect(petri.button('Play')).toBeVisible();
    await petri.expectCount('Generation', 210);
    await expect(petri.button(/Speed/)).toContainText('250/s');
  });
});

test('the story follows the timeline, outlasts a reload, and gives way to a pinch', async ({
  page,
  server,
}) => {
  const petri = await PetriPage.open(page, `${server.url}?wonder=five-cells`);
  const story = card(page, 'Five cells');
  const scale = async () => (await petri.view()).scale;
  await expect(story).toBeFocused();
  // With less motion, it waits.
  await expect(page.getByText('Press Play to watch')).toBeVisible();
  await goTo(petri, 1103);
  await expect(story).toContainText('Calm at last');
  await expect.poll(scale).toBeLessThan(4);
  await goTo(petri, 80);
  await expect(story).toContainText('a glider appears');

  await petri.reload();
  await expect(story).toBeFocused();
  await petri.expectCount('Generation', 80);

  await petri.hand.pinch([195, 300], { spread: 2 });
  await expect(petri.button('Follow')).toBeVisible();
  await petri.settled();
  const pinched = await scale();
  await goTo(petri, 1103);
  await expect(story).toContainText('Calm at last');
  expect(await scale()).toBe(pinched);
  await petri.press('Follow');
  await expect.poll(scale).toBeLessThan(4);
});

test('looking costs me nothing, and a wonder that I touch or keep is mine', async ({
  blank: petri,
  page,
}) => {
  await petri.hand.tap(await petri.middleOf(1, 0));
  await petri.expectCells('1,0');
  await petri.press('Menu', 'Wonders');
  await petri.expectAccessible('the gallery');
  await petri.press(/^Five cells/, 'Next');
  await expect(card(page, 'A gun and its eater')).toBeFocused();
  await expect(page).toHaveURL(/\?wonder=gun-and-eater$/);
  await petri.press('Back to my world');
  await petri.expectCells('1,0');
  await expect(page).not.toHaveURL(/wonder/);
  expect(await savedNames(petri)).toHaveLength(1);

  await petri.press('Menu', 'Wonders', /^A Persian rug/);
  const rug = card(page, 'A Persian rug');
  await expect(rug).toBeFocused();
  await petri.press('Draw');
  await expect(rug).toBeHidden();
  await petri.hand.tap(await petri.middleOf(3, 0));
  await petri.expectCount('Population', 5);
  await petri.press('Draw');
  await expect(rug).toContainText('It is yours now');
  await petri.press('Undo');
  await expect(rug).toContainText('Four cells');

  await petri.press('Next');
  await expect(card(page, 'A maze that grows')).toBeFocused();
  await petri.press('Keep');
  await expect(petri.button('Kept')).toBeVisible();
  expect((await savedNames(petri)).slice(1)).toEqual(['A Persian rug', 'A maze that grows']);
  await petri.reload();
  expect(await petri.inApp((app) => app.board.status.value.name)).toBe('A maze that grows');
});

test('the flight to the Moon has HashLife, and my own world gets its engine back', async ({
  petri,
  page,
}) => {
  const engine = () => petri.inApp((app) => app.board.status.value.engine.choice);
  await petri.press('Menu', 'Wonders', /^To the Moon/);
  await expect.poll(engine).toBe('hashlife');
  await goTo(petri, 2 ** 40);
  await expect(card(page, 'To the Moon')).toContainText('passed the Moon');
  await expect(page.locator('petri-overlay')).toContainText('The Moon’s orbit');
  await petri.press('Back to my world');
  await petri.expectCount('Population', 36);
  expect(await engine()).toBe('auto');
});

test('a room leads back past a wonder, and a cleared wonder loses its speed', async ({
  petri,
  page,
}) => {
  await petri.press('Menu', 'Wonders', /^Five cells/);
  await expect(card(page, 'Five cells')).toBeFocused();
  await petri.press('Menu', 'Play together', 'Join the public room');
  await expect(page).toHaveURL(/room/);
  await petri.press(/here/, 'Leave the room');
  await petri.expectCount('Population', 36);

  await petri.press('Menu', 'Wonders', /^An AND gate/);
  await expect(petri.button('Speed 120/s')).toBeVisible();
  await petri.press('Clear');
  await expect(petri.button('Speed 15/s')).toBeVisible();
});

test('a link to no wonder says so, and offers the gallery', async ({ page, server }) => {
  const petri = await PetriPage.open(page, `${server.url}?wonder=<b>gone`);
  await expect(page.getByRole('alert')).toContainText('there is no wonder called "<b>gone"');
  await petri.press('See all wonders');
  await expect(petri.button(/^Five cells/)).toBeVisible();
});
