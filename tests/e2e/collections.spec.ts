import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { manyPatterns, zipOf } from '../support/collection.ts';
import { beforeWorker, expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

const rows = (page) => page.getByRole('listitem');

const FADING = {
  'Patterns/deep/spark.rle': '#O Anonymous\n#C It goes out <b>slowly.\nx=2, y=1, rule=Fade\nAB!',
  'Rules/Fade.rule':
    '@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n1,2,0,0,0,2\n',
};

test.describe('with the server stopped', () => {
  test.use({ installable: true });

  test('a zip becomes part of Patterns, until it is removed', async ({ page }) => {
    const server = await servePetri();
    const petri = await PetriPage.open(page, server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(server.stop);
    await petri.openFile('all.zip', zipOf({ ...manyPatterns(30), ...FADING, 'bad.rle': '?' }));
    await expect(page.getByText('Added 31 patterns from all.zip. 1 file could')).toBeVisible();
    await page.getByText('1 file could not be read', { exact: true }).click();
    await expect(rows(page)).toContainText(['bad.rle']);
    await petri.expectAccessible('Collections');

    await petri.reload();
    await petri.press('Patterns', 'all.zip');
    await expect(page.getByText('31 patterns')).toBeAttached();
    await expect(page.locator('petri-preview .alive').first()).toBeVisible();
    await page.getByRole('searchbox').fill('anonymus');
    await expect(rows(page)).toContainText(['It goes out <b>slowly.']);
    await petri.expectAccessible('Patterns');
    await petri.press('Open spark');
    await petri.expectCount('Population', 2);
    expect(await petri.inApp((app) => app.board.status.value.rule)).toBe('Fade');

    await petri.press('Patterns');
    await expect(page.getByRole('searchbox')).toHaveValue('anonymus');
    await page.getByRole('searchbox').clear();
    await petri.press('All', /^Collections/, 'Remove all.zip', 'Remove it');
    await expect(page.getByRole('article')).toBeHidden();
    await petri.press('Close', 'Patterns');
    await page.getByRole('searchbox').fill('anonymous');
    await expect(page.getByText('Nothing here matches')).toBeVisible();
  });
});

test('a folder is dropped or picked, and a small zip is a choice', async ({
  petri,
  page,
}, info) => {
  const folder = info.outputPath('golly');
  for (const [path, text] of Object.entries({ ...FADING, ...manyPatterns(60) })) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, text);
  }
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await petri.hand.cdp.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
  }
  await expect(page.getByText('Added 61 patterns from golly.')).toBeVisible();

  const picker = page.waitForEvent('filechooser');
  await petri.press('Add a folder');
  await (await picker).setFiles(folder);
  await expect(page.getByText('You have this collection already, as golly.')).toBeVisible();

  await petri.press('Close');
  await petri.openFile('two.zip', zipOf({ ...FADING, 'glider.rle': GLIDER_RLE }));
  await petri.press(/^Open spark/);
  await petri.expectCount('Population', 2);
});

test('an import that is stopped goes on from there after a reload', async ({ petri, page }) => {
  const zip = zipOf(manyPatterns(150));
  // The worker hangs once it has stored a batch, so that Stop always comes half way.
  await beforeWorker(page, () => {
    const post = self.postMessage.bind(self);
    self.postMessage = (message, options) => {
      post(message, options);
      while (message.value?.filesRead > 0);
    };
  });
  await petri.openFile('all.zip', zip);
  await expect(page.getByText('Read 200 of 300 files.')).toBeVisible();
  await petri.press('Close', 'Step');
  await petri.expectCount('Generation', 1);
  await petri.press('Patterns', /^Collections/, 'Stop');
  await expect(page.getByText('Only 200 of 300 files have been read.')).toBeVisible();

  await page.unrouteAll();
  await petri.reload();
  await petri.openFile('all.zip', zip);
  await expect(page.getByText('Added 150 patterns from all.zip.')).toBeVisible();
});

test('a collection that fills the device is taken out again', async ({ page, server }) => {
  const { origin } = new URL(server.url);
  // Before the app starts, as Chromium remembers how much room there was.
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  const petri = await PetriPage.open(page, server.url);
  const noise = Object.entries(manyPatterns(250, ['rle'])).map(([path, text]) => [
    path,
    `#C ${createHash('shake256', { outputLength: 1500 }).update(path).digest('base64')}\n${text}`,
  ]);
  await petri.openFile('all.zip', zipOf(Object.fromEntries(noise)));
  await expect(
    page.getByText('Could not add all.zip: this device’s storage is full.'),
  ).toBeVisible();
  await expect(page.getByRole('article')).toBeHidden();
});

test('a wonder answers a search, and a stamp is previewed as it was kept', async ({
  petri,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await petri.press('Menu', 'Select', 'All', 'Keep', 'Keep it', 'Patterns', 'Mine');
  const preview = rows(page).locator('petri-preview');
  await expect(preview.locator('.alive')).toBeVisible();
  expect(await preview.evaluate((shown) => shown.previewAnimation.frames.length)).toBe(1);

  await petri.press('All');
  await page.getByRole('searchbox').fill('logic');
  await petri.press(/^An AND gate/);
  await expect(page).toHaveURL(/wonder=and/);
});

test('a collection keeps my place, and opens what is too large to stamp', async ({
  petri,
  page,
}) => {
  const vast = `#N 999 dots\nx = 0, y = 0\n${`${'o31b'.repeat(150)}32$`.repeat(150)}!`;
  await petri.openFile('all.zip', zipOf({ ...manyPatterns(60, ['rle']), 'dots.rle': vast }));
  await petri.press('Browse all.zip');
  await expect(rows(page).first()).toBeVisible();
  await page.locator('.content').evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
  await petri.press(/^Stamp 999 dots/);
  await petri.expectCount('Population', 22_500);
  await petri.press('Patterns');
  await expect(petri.button('Open 999 dots')).toBeInViewport();
});
