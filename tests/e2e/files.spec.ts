import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('Control+v');
}

test('patterns open by picker, by drop and by paste', async ({ petri, page }) => {
  await petri.openFile('glider.rle.gz', gzipSync(GLIDER_RLE));
  await expect(page.getByText('Opened Glider.')).toBeVisible();
  await petri.expectCount('Population', 5);

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['!Name: Blinker\nOOO\n'], 'blinker.cells'));
    return data;
  });
  await page.dispatchEvent('petri-board', 'drop', { dataTransfer });
  await petri.expectCount('Population', 3);

  await paste(page, 'xs6_696');
  await petri.expectCount('Population', 6);
});

test('pasting into a text field pastes no cells', async ({ petri, page }) => {
  await petri.press('Menu', /^Rule/);
  await page.getByLabel('Notation or name').clear();
  await paste(page, 'xs4_33');
  await expect(page.getByLabel('Notation or name')).toHaveValue('xs4_33');
  expect(await petri.cells()).toHaveLength(36);
});

test('a bad file names its line and cause, and leaves the world', async ({ petri, page }) => {
  await petri.openFile('bad.rle', '#C fine\nx = 3, y = 1, rule = B39/S23\n3o!');
  await expect(page.getByRole('alert')).toHaveText(/bad\.rle: line 2: .*at most 8 neighbours/);
  expect(await petri.cells()).toHaveLength(36);
});

test('a name and comments are shown as text', async ({ petri, page }) => {
  await petri.openFile('a.rle', '#N <b>Bold</b>\n#C <img src=x>\nx = 1, y = 1\no!');
  await petri.expectCount('Population', 1);
  await petri.press('Menu', /^About/);
  await expect(page.getByRole('heading', { name: '<b>Bold</b>' })).toBeVisible();
  await expect(page.getByText('<img src=x>')).toBeVisible();
});

test('a world saved in any format, or copied, opens again', async ({ petri, page }) => {
  const saves = [];
  for (const format of [/^RLE/, /^Macrocell/, /^Plaintext/, /^Life 1\.06/]) {
    const download = page.waitForEvent('download');
    await petri.press('Menu', /^Share/, /^Save a file/, format);
    saves.push(await download);
  }
  expect(saves.map((save) => save.suggestedFilename())).toEqual(
    ['rle', 'mc', 'cells', 'lif'].map((ending) => `gosper-glider-gun.${ending}`),
  );
  await petri.press('Menu', /^Share/, 'Copy as RLE');
  await expect(page.getByText('Copied as RLE.')).toBeVisible();

  for (const save of [...saves, undefined]) {
    await petri.press('Clear');
    await petri.expectCount('Population', 0);
    if (save) await petri.openFile(save.suggestedFilename(), readFileSync(await save.path()));
    else await petri.press('Menu', 'Paste a pattern');
    await petri.expectCount('Population', 36);
  }
});

test('the installed app opens the file that it was launched with', async ({ page, server }) => {
  await page.addInitScript((text) => {
    const file = { name: 'glider.rle', getFile: async () => new File([text], 'glider.rle') };
    const value = { setConsumer: (consume) => consume({ files: [file] }) };
    Object.defineProperty(window, 'launchQueue', { value });
  }, GLIDER_RLE);
  const petri = await PetriPage.open(page, server.url);
  await petri.expectCount('Population', 5);
});

test('a real gun from the corpus runs on the SIMD engine', async ({ petri, page }) => {
  test.skip(!process.env.PETRI_CORPUS, 'PETRI_CORPUS names no folder of patterns');
  const name = 'golly33-gun-p165mwss.rle';
  await petri.openFile(name, readFileSync(join(process.env.PETRI_CORPUS, name)));
  await expect(page.getByText(/^Opened/)).toBeVisible();
  const population = await petri.count('Population');
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 1000 }));
  await petri.press('Play');
  await expect.poll(() => petri.count('Generation')).toBeGreaterThan(330);
  await expect.poll(() => petri.count('Population')).toBeGreaterThan(population);
  await petri.press('Pause', 'Menu', /^About/);
  await expect(page.getByText(/^(Tiles|HashLife), SIMD$/)).toBeVisible();
});
