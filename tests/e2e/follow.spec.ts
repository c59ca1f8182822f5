import { PALETTES } from '../../src/render/palette.ts';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

test('the camera rides with a glider until the board is dragged', async ({ petri }) => {
  const following = () => petri.inApp((app) => app.board.following.mode.value);
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await petri.press('Menu', 'Follow', 'Rides with a spaceship');
  await expect.poll(following).toBe('spaceship');
  await petri.inApp((app) => app.board.apply({ type: 'goTo', generation: 4_000_000n }));
  const column = async () => Math.round((await petri.middleOf(1_000_001, 1_000_001))[0]);
  await expect.poll(column).toBe(195);

  await petri.hand.pinch([100, 300], { spread: 0.5 });
  await petri.hand.up();
  await expect.poll(column).toBe(195);
  await petri.hand.drag([100, 300], [160, 300]);
  await expect.poll(following).toBeUndefined();
  expect(await column()).toBe(255);
});

test('newborn cells and trails are coloured', async ({ petri, page }) => {
  await petri.openFile('blinker.rle', 'x = 3, y = 1\n3o!');
  await petri.expectCount('Population', 3);
  await petri.press('Menu', 'Follow', 'Rides with a spaceship');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/no spaceship is in view/);
  await petri.press('Close', 'Looks', 'Glow');
  const colourOf = async (x, y) => petri.colourAt(await petri.middleOf(x, y));
  await petri.press('Step');
  await expect.poll(() => colourOf(1, 1)).toEqual(PALETTES.light.newborn);
  expect(await colourOf(1, 0)).toEqual(PALETTES.light.alive);
  expect(await colourOf(0, 0)).not.toEqual(PALETTES.light.dead);
});

test('a step that overtakes the first frame with ages is coloured too', async ({ petri }) => {
  await petri.openFile('blinker.rle', 'x = 3, y = 1\n3o!');
  await petri.expectCount('Population', 3);
  await petri.inApp(async ({ board: { bridge } }) => {
    // The worker paints nothing more until it hears that its last frame was shown.
    bridge.tell = () => {};
    const painted = new Promise((resolve) => bridge.on('frame', resolve));
    await bridge.call('glow', { age: false, trails: false });
    await painted;
    await bridge.call('glow', { age: true, trails: false });
    await bridge.call('apply', { type: 'step' });
  });
  await petri.expectCount('Generation', 1);
  await petri.inApp(({ board: { bridge } }) => {
    delete bridge.tell;
    bridge.tell('frameShown');
  });
  const newborn = await petri.middleOf(1, 1);
  await expect.poll(() => petri.colourAt(newborn)).toEqual(PALETTES.light.newborn);
});
