import AxeBuilder from '@axe-core/playwright';
import { readPattern } from '../../src/formats/read.ts';
import { toTreeJson } from '../../src/storage/tree-json.ts';
import { encodeContents } from '../../src/storage/world-format.ts';
import { packFrame } from '../../src/world/timeline/packed-frame.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved } from './support/saves.ts';
import { servePetri } from './support/serve.ts';

const scrubber = (page) => page.getByRole('slider', { name: 'Generation' });

/** Drags the scrubber from its right end to a place between 0 and 1. */
async function scrubTo(petri, place) {
  const { x, y, width } = await scrubber(petri.page).locator('.track').boundingBox();
  await petri.hand.drag([x + width, y + 20], [x + width * place, y + 20]);
}

async function goTo(petri, generation) {
  await petri.press('Go to…');
  await petri.page.getByRole('textbox').fill(generation);
  await petri.press('Go');
}

async function playPast(petri, generation) {
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 250 }));
  await petri.press('Play');
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(generation);
  await petri.press('Pause');
  await expect(petri.button('Play')).toBeVisible();
}

test.describe('offline', () => {
  test.use({ installable: true });

  test('two gliders collide, are rewound, collide otherwise, and are shared', async ({
    page,
    browser,
    server,
  }) => {
    const ownServer = await servePetri();
    let petri;
    try {
      petri = await PetriPage.open(page, ownServer.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      await ownServer.stop();
    }
    await petri.reload();
    await petri.newWorld();

    await petri.press('Patterns');
    await page.getByRole('searchbox').fill('glider');
    await page.getByRole('listitem').first().getByRole('button').first().click();
    await expect(page.locator('.ghost')).toBeVisible();
    await petri.hand.tap(await petri.middleOf(3, 1));
    await petri.press('Place');
    await petri.hand.tap(await petri.middleOf(-3, -6));
    await petri.press('Turn', 'Turn', 'Place', 'Done');
    await petri.expectCount('Population', 10);
    const setUp = await petri.cells();

    await playPast(petri, 60);
    await petri.expectCells();
    await petri.press(/Timeline/);
    await scrubTo(petri, 0);
    await petri.expectCount('Generation', 0);
    await petri.expectCells(...setUp);

    await petri.press('Close the timeline', 'Menu', 'Select');
    await expect(page.getByText('Drag over some cells')).toBeVisible();
    await petri.hand.drag(await petri.middleOf(-5, -8), await petri.middleOf(-1, -4));
    await expect(page.getByText(/^5 × 5/)).toBeVisible();
    await petri.hand.drag(await petri.middleOf(-3, -6), await petri.middleOf(-4, -6));
    await petri.press('Done');
    await playPast(petri, 60);
    const block = ['-1,-3', '0,-3', '-1,-2', '0,-2'];
    await petri.expectCells(...block);

    // The first server is gone, so the friend opens the link's fragment at another.
    await petri.press('Menu', /^Share/);
    const { hash } = new URL(await page.getByRole('textbox').inputValue());
    const profile = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    try {
      const friend = await PetriPage.open(await profile.newPage(), server.url + hash);
      await friend.expectCells(...block);
      await friend.expectCount('Generation', await petri.count('Generation'));
    } finally {
      await profile.close();
    }
  });
});

test('the past is scrubbed and edited, and undo brings the old future back', async ({
  petri,
  page,
}) => {
  await petri.press(/Timeline/);
  await goTo(petri, '1e2');
  await petri.expectCount('Generation', 100);
  // By key: on a stalled machine a click would count as a hold, and repeat.
  await petri.button('Step back').press('Enter');
  await petri.expectCount('Generation', 99);
  await scrubTo(petri, 0.3);
  await petri.expectCount('Generation', 30);
  await petri.expectCount('Population', 41);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await petri.hand.tap(await petri.middleOf(0, -10));
  await expect(scrubber(page)).toHaveAttribute('aria-valuemax', '30');
  await petri.press('Undo');
  await expect(scrubber(page)).toHaveAttribute('aria-valuemax', '100');
});

test('after a reload, what was drawn can still be rewound to', async ({ blank: petri }) => {
  for (const x of [0, 1, 2]) await petri.hand.tap(await petri.middleOf(x, 0));
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
  await saved(petri);
  await petri.reload();
  await petri.press(/Timeline/, 'Step back');
  await petri.expectCells('0,0', '1,0', '2,0');
});

test('a long trip shows its progress, and is cancelled', async ({ petri, page }) => {
  await petri.openFile('seeds.rle', 'x = 4, y = 2, rule = B2/S:T300,300\n2obo$o2bo!');
  await petri.press(/Timeline/);
  await goTo(petri, 'soon');
  await expect(page.getByRole('alert')).toHaveText(/written like 100, 1e6 or 2\^40/);
  await page.getByRole('textbox').fill('2^50');
  await petri.press('Go');
  await expect(page.getByRole('progressbar', { name: 'Going to 1.125e15' })).toBeVisible();
  await petri.press('Cancel');
  await expect(petri.button('Step back')).toBeEnabled();
});

test('a long replay shows its progress, and goes on after a reload', async ({ petri, page }) => {
  const { pattern } = readPattern('x = 4, y = 2, rule = B2/S:T300,300\n2obo$o2bo!');
  const end = 2n ** 50n;
  const recording = { opening: packFrame(pattern), edits: [], end, samples: [], replayTo: end };
  const world = {
    id: 'one',
    savedAt: 1,
    title: 'Rewound',
    ...encodeContents({ pattern, recording }),
  };
  const worlds = { format: 'petri-worlds', version: 2, worlds: [world] };
  await petri.openFile('backup.json', toTreeJson(worlds));
  await expect(page.getByText('Imported 1 world.')).toBeVisible();
  await petri.press('Menu', 'My worlds', /^Rewound/);
  const progress = page.getByRole('progressbar', { name: 'Going to 1.125e15' });
  await expect(progress).toBeVisible();

  await saved(petri);
  await petri.reload();
  await petri.press('Menu', 'Select');
  await expect(progress).toBeVisible();
  await petri.press('Done', 'Menu', /^Share/);
  await expect(page.getByText('Packing this world…')).toBeVisible();
  await petri.press('Close', 'Cancel');
  await expect(petri.button('Step back')).toBeEnabled();
});

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('the keyboard steps back, scrubs and leaps', async ({ petri, page }) => {
    for (const key of 'nnnt') await page.keyboard.press(key);
    await expect(scrubber(page)).toHaveAttribute('aria-valuemax', '3');
    await page.keyboard.press('b');
    await petri.expectCount('Generation', 2);
    await scrubber(page).press('Home');
    await scrubber(page).press('ArrowRight');
    await petri.expectCount('Generation', 1);

    await petri.press(/^Speed/);
    await page.getByRole('slider', { name: 'Speed' }).press('End');
    await petri.press('Speed 2⁶⁴', 'Play');
    await expect(page.getByText(/^Generation \d\.\d{3}e(19|2\d)$/)).toBeVisible();
  });

  test('the choice of engine is kept', async ({ petri }) => {
    const engine = () => petri.inApp((app) => app.board.status.value.engine.name);
    expect(await engine()).toBe('tiles');
    await petri.press('Menu', /^Settings/, 'HashLife');
    await expect.poll(engine).toBe('hashlife');
    await petri.reload();
    await expect.poll(engine).toBe('hashlife');
  });
});
