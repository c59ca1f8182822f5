import { expect } from './support/fixtures.ts';
import { arrive, test } from './support/rooms.ts';

const marksOn = (page) => page.locator('petri-overlay .tapped');

/** Commands stay on their way to the worker until the result is called. Frames go on. */
async function delayCommands(page) {
  const deliver = await page.locator('petri-board').evaluateHandle(({ client }) => {
    const { worker } = client.bridge;
    const [post, delayed] = [worker.postMessage.bind(worker), []];
    worker.postMessage = (message) =>
      message.name === 'apply' ? delayed.push(message) : post(message);
    return () => {
      worker.postMessage = post;
      delayed.forEach((message) => post(message));
    };
  });
  return () => deliver.evaluate((call) => call());
}

/** The screen changes at `seenAt` before the worker hears of the tap, and not again afterwards. */
async function expectTapShown(petri, cell, seenAt = cell) {
  const place = await petri.middleOf(...seenAt);
  const before = await petri.colourAt(place);
  const deliver = await delayCommands(petri.page);
  await petri.hand.tap(await petri.middleOf(...cell));
  await expect(marksOn(petri.page)).toHaveCount(1);
  const shown = await petri.colourAt(place);
  expect(shown).not.toEqual(before);
  await deliver();
  await expect(marksOn(petri.page)).toHaveCount(0);
  expect(await petri.colourAt(place)).toEqual(shown);
}

async function useRule(petri, rule) {
  await petri.press('Menu', /^Rule/);
  await petri.page.getByLabel('Notation or name').fill(rule);
  await petri.press('Use this rule');
  await expect(petri.page.getByRole('dialog')).toBeHidden();
  await petri.settled();
}

for (const rule of ['B3/S23', 'B2/S34H', 'WireWorld']) {
  test(`a tap shows at once, on and off, on a turned board in ${rule}`, async ({ blank }) => {
    await useRule(blank, rule);
    await blank.hand.pinch([195, 400], { degrees: 30 });
    await blank.hand.up();
    await blank.settled();
    await expectTapShown(blank, [2, -3]);
    await blank.expectCount('Population', 1);
    await expectTapShown(blank, [2, -3]);
    await blank.expectCount('Population', 0);
  });
}

test('a tap shows in the state that Draw has, and revives a dying cell', async ({ blank }) => {
  await useRule(blank, 'B2/S/C4');
  await blank.press('Draw');
  await blank.inApp(({ board }) => (board.drawState.value = 2));
  await expectTapShown(blank, [2, -3]);
  await blank.inApp(({ board }) => (board.drawState.value = 1));
  await expectTapShown(blank, [2, -3]);
  expect(await blank.inApp(({ board }) => board.bridge.call('stateAt', { x: 2n, y: -3n }))).toBe(1);
});

test('a tap shows in the colour that a look gives the newborn', async ({ blank }) => {
  await blank.press('Looks', 'Aurora');
  await blank.inApp((app) => (app.tray.value = undefined));
  await blank.hand.tap(await blank.middleOf(0, 0));
  await blank.press('Step');
  await blank.expectCount('Generation', 1);
  await expectTapShown(blank, [2, -3]);
});

test('a tap shows in its reflection', async ({ blank, page }) => {
  await page.keyboard.press('y');
  await blank.press('Mirror', 'Close');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectTapShown(blank, [3, -3], [-3, -3]);
});

test('two taps that wait cancel out, and so do a tap and its undo', async ({ blank, page }) => {
  const place = await blank.middleOf(2, -3);
  const dead = await blank.colourAt(place);
  let deliver = await delayCommands(page);
  await blank.hand.taps([place, place], 600);
  await expect(marksOn(page)).toHaveCount(2);
  expect(await blank.colourAt(place)).toEqual(dead);
  await deliver();
  await expect(marksOn(page)).toHaveCount(0);

  deliver = await delayCommands(page);
  await blank.hand.tap(place);
  await blank.press('Undo');
  await expect(marksOn(page)).toHaveCount(1);
  await deliver();
  await expect(marksOn(page)).toHaveCount(0);
  await expect.poll(() => blank.colourAt(place)).toEqual(dead);
  await blank.expectCells();
});

test('a tap stays through the frames of a world that runs on without it', async ({
  petri,
  page,
}) => {
  await petri.press('Play');
  const deliver = await delayCommands(page);
  await petri.hand.tap([195, 200]);
  const generation = await petri.count('Generation');
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(generation + 3);
  await expect(marksOn(page)).toHaveCount(1);
  await deliver();
  await expect(marksOn(page)).toHaveCount(0);
});

test('a frame that was held back for a tap is shown when the tap fails', async ({
  blank,
  page,
}) => {
  const [tapped, other] = [await blank.middleOf(2, -3), await blank.middleOf(-2, -3)];
  const dead = await blank.colourAt(other);
  const refuse = await page.locator('petri-board').evaluateHandle(({ client }) => {
    const { promise, resolve } = Promise.withResolvers();
    client.host.attempt = () => promise;
    return () => resolve(false);
  });
  await blank.hand.tap(tapped);
  await blank.inApp(async ({ board }) => {
    await board.bridge.call('apply', { type: 'toggle', at: { x: -2n, y: -3n } });
    await board.nextFrame();
  });
  expect(await blank.colourAt(other)).toEqual(dead);
  await refuse.evaluate((call) => call());
  expect(await blank.colourAt(other)).not.toEqual(dead);
  expect(await blank.colourAt(tapped)).toEqual(dead);
});

test('a tap that waits is not shown on another world', async ({ blank, page }) => {
  await delayCommands(page);
  await blank.hand.tap(await blank.middleOf(2, -3));
  await expect(marksOn(page)).toHaveCount(1);
  await blank.newWorld();
  await expect(marksOn(page)).toHaveCount(0);
});

test('in a room a tap shows in the player’s colour', async ({ page, newRoom }) => {
  const player = await arrive(page, (await newRoom()).link);
  await expectTapShown(player, [2, -3]);
  await expectTapShown(player, [2, -3]);
});

test('a tap that is refused goes away', async ({ page, newRoom }) => {
  const room = await newRoom();
  const player = await arrive(page, room.link);
  const place = await player.middleOf(2, -3);
  const dead = await player.colourAt(place);
  const deliver = await delayCommands(page);
  await player.hand.tap(place);
  await expect(marksOn(page)).toHaveCount(1);
  await room.call('DELETE');
  await expect(page.getByText(/deleted/).first()).toBeVisible();
  await deliver();
  await expect(marksOn(page)).toHaveCount(0);
  expect(await player.colourAt(place)).toEqual(dead);
});
