import { readFileSync } from 'node:fs';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

const BLINKER_RLE = '#N Blinker\nx = 3, y = 1, rule = B36/S23\n3o!\n';
const POST = `Look:\n[code]${GLIDER_RLE}[/code]\nand\n[code]${BLINKER_RLE}[/code]
x = 1, y = 1, rule = B9/S\no!`;

const fixture = (name) => readFileSync(new URL(`../storage/${name}`, import.meta.url), 'utf8');

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
}

async function expectWorlds(petri, ...names) {
  await petri.press('Menu', 'My worlds');
  for (const name of names) {
    await expect(petri.page.locator('petri-world-card', { hasText: name })).toHaveCount(1);
  }
}

test('a post with several patterns asks which to open, or to stamp', async ({ petri, page }) => {
  await paste(page, POST);
  await expect(petri.button(/Open Glider/)).toContainText('3 × 3 · 5 cells · Life');
  await expect(page.getByText(/Line 11: .*at most 8 neighbours/)).toBeVisible();
  await expect(page.locator('petri-preview svg')).toHaveCount(2);
  await petri.expectAccessible('Choose a pattern');
  await petri.expectCount('Population', 36);
  await petri.press(/Open Blinker/);
  await petri.expectCount('Population', 3);

  await petri.press('Menu', 'Select');
  await expect(petri.button('Paste')).toBeVisible();
  await paste(page, POST);
  await petri.press(/Stamp Glider/);
  await expect(page.getByText('Glider: move it, then tap it')).toBeVisible();
  await petri.expectCount('Population', 3);
});

test('text with no live cell leaves the world', async ({ petri, page }) => {
  await paste(page, '!!! wow');
  await expect(page.getByRole('alert')).toHaveText(/that text: it has no live cells/);
  await petri.expectCount('Population', 36);
});

test('all of several picked files open, and the bad one is named', async ({ petri, page }) => {
  const files = { 'a.rle': 'x = 2, y = 2\n2o$2o', 'bad.rle': 'Hello', 'b.rle': BLINKER_RLE };
  await petri.press('Menu');
  const picker = page.waitForEvent('filechooser');
  await petri.press('Open a file');
  await (
    await picker
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  await expect(page.getByText('Opened 2 worlds.')).toBeVisible();
  await expect(page.getByText(/in a\.rle, there is no closing "!"/)).toBeVisible();
  await expect(page.getByText(/Could not open bad\.rle/)).toBeVisible();
  await petri.expectCount('Population', 3);
});

test('all of several launched files are kept as worlds', async ({ page, server }) => {
  await page.addInitScript(
    (texts) => {
      const files = texts.map((text) => ({ getFile: async () => new File([text], 'a.rle') }));
      const value = { setConsumer: (consume) => consume({ files }) };
      Object.defineProperty(window, 'launchQueue', { value });
    },
    [GLIDER_RLE.replace('Glider', 'Flyer'), BLINKER_RLE],
  );
  const petri = await PetriPage.open(page, server.url);
  await expect(page.getByText('Opened 2 worlds.')).toBeVisible();
  await expectWorlds(petri, 'Flyer', 'Blinker');
});

test('a file of worlds given to Open is imported', async ({ petri, page }) => {
  await petri.openFile('mine.json', fixture('worlds-version-1.json'));
  await expect(page.getByText(/^Imported \d+ world/)).toBeVisible();
  await petri.expectCount('Population', 36);
});

test('links are followed from within a message', async ({ petri, page, server }) => {
  const [fragment] = /#world=\S+/.exec(fixture('link-version-1.txt'));
  await paste(page, `See this (https://example.org/petri/${fragment}), it is good!`);
  await expect(page.getByText(/^Opened /)).toBeVisible();

  await paste(page, 'Join us: https://example.org/petri/?room=main.');
  await expect(page.getByText('That room is on another server, example.org/petri.')).toBeVisible();
  expect(await petri.inApp((app) => app.features.fill('badge'))).toBeUndefined();

  await paste(page, `Join us at ${server.url}?room=main, now!`);
  await expect(petri.button(/\d+ here/)).toBeVisible();
});

test.describe('shared from another app', () => {
  test.use({ installable: true });

  test('several files all open', async ({ petri, page }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(
      async (texts) => {
        const manifest = await (await fetch('manifest.webmanifest')).json();
        const { action, method, enctype, params } = manifest.share_target;
        const form = Object.assign(document.createElement('form'), { action, method, enctype });
        const data = new DataTransfer();
        for (const text of texts) data.items.add(new File([text], 'a.rle'));
        const field = {
          type: 'file',
          multiple: true,
          name: params.files[0].name,
          files: data.files,
        };
        form.append(Object.assign(document.createElement('input'), field));
        document.body.appendChild(form).submit();
      },
      [GLIDER_RLE, BLINKER_RLE],
    );
    await expect(page.getByText('Opened 2 worlds.')).toBeVisible();
    await petri.expectCount('Population', 3);
  });
});
