import { readFileSync } from 'node:fs';
import { readPattern } from '../../src/formats/read.ts';
import { dotsOnLanes } from '../support/banner.ts';
import { PHONE } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved } from './support/saves.ts';

const MIDDLE_OF_HI = '.ooooooo...oo...oo.';

// With less motion, a banner waits for Play.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

async function expectLevelWords(petri) {
  expect((await petri.view()).degrees).toBeCloseTo(-45);
  await petri.inApp((app) => app.board.apply({ type: 'goTo', generation: 6000n }));
  await petri.expectCount('Generation', 6000);
  const rle = await petri.inApp((app) => app.board.bridge.call('write', 'rle'));
  expect(dotsOnLanes(readPattern(rle).pattern.cells)[3]).toContain(MIDDLE_OF_HI);
}

test('my words run as a banner, in a friend’s browser too', async ({ petri, page, browser }) => {
  await petri.press('Patterns', /^Banner/);
  await page.getByLabel('Your words').fill('¡Hi!');
  await expect(page.getByRole('alert')).toHaveText('A banner cannot print "¡".');
  await expect(petri.button('Build the machine')).toBeDisabled();
  await page.getByLabel('Your words').fill('Hi!');
  await expect(page.getByRole('img', { name: 'Hi!, in dots' })).toBeVisible();
  await petri.expectAccessible('the banner sheet');
  await petri.press('Build the machine');
  await expect(petri.button('Pause')).toBeVisible();

  await petri.press('Menu', /^Share/);
  const link = await page.getByLabel('The link holds the whole world').inputValue();
  await petri.press(/^Export a picture/, '30', 'Make the picture');
  const download = page.waitForEvent('download');
  await petri.press('Save');
  // It has the shape of the upright phone; the box around a view at 45° would be square.
  const gif = readFileSync(await (await download).path());
  expect(gif.readUInt16LE(6)).toBeLessThan(0.8 * gif.readUInt16LE(8));

  await petri.press('Close', 'Pause');
  await saved(petri);
  await petri.reload();
  await expectLevelWords(petri);

  const profile = await browser.newContext({ ...PHONE, reducedMotion: 'no-preference' });
  const friend = await PetriPage.open(await profile.newPage(), link);
  await expect(friend.button('Pause')).toBeVisible();
  await expect(friend.button(/Speed/)).toContainText('250/s');
  await expectLevelWords(friend);
  await profile.close();
});
