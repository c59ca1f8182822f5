import { readFileSync } from 'node:fs';
import { PALETTES } from '../../src/render/palette.ts';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { saved, saves } from './support/saves.ts';

const LINK = readFileSync('tests/storage/link-version-1.txt', 'utf8').trim();

async function downloadBy(petri, button) {
  const download = petri.page.waitForEvent('download');
  await petri.press(button);
  return download;
}

/** Requests for the world as text stay on their way to the worker until the result is called. */
async function delayWriting(page) {
  const deliver = await page.locator('petri-board').evaluateHandle(({ client }) => {
    const { worker } = client.bridge;
    const [post, delayed] = [worker.postMessage.bind(worker), []];
    worker.postMessage = (message) =>
      /^write/.test(message.name) ? delayed.push(message) : post(message);
    return () => delayed.forEach((message) => post(message));
  });
  return () => deliver.evaluate((call) => call());
}

test('a link opens beside my world, and a damaged one says so', async ({ petri, page, server }) => {
  await page.goto(server.url + LINK.slice(0, -9));
  await expect(page.getByRole('alert')).toHaveText(/link: it is damaged or cut short/);
  await petri.expectCount('Population', 36);

  await page.goto(server.url + LINK);
  await expect(page.getByText('Opened Glider.')).toBeVisible();
  await expect(page).toHaveURL(server.url);
  await saved(petri);
  expect((await saves(page)).map(({ name }) => name).sort()).toEqual([
    'Glider',
    'Gosper glider gun',
  ]);
});

test('a small world goes to the system as a link, and a large one as a file', async ({
  petri,
  page,
}) => {
  // A headless browser has no share sheet.
  await page.evaluate(() => {
    navigator.canShare = ({ url }) => Boolean(url);
    navigator.share = async (data) => void (window.shared = data);
  });
  await petri.press('Menu', /^Share/);
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await petri.press('Share');
  expect(await page.evaluate(() => window.shared.url)).toMatch(/\/#world=1\.[\w-]+$/);

  await petri.press('Close');
  await petri.newWorld('Wrapping', 600);
  await petri.press('Random', 'Menu', /^Share/);
  expect((await downloadBy(petri, 'Share as a file')).suggestedFilename()).toBe('pattern.mc');
});

test('a GIF that the browser decodes shows the glider in flight', async ({ petri, page }) => {
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await petri.press('Menu', /^Share/, /^Export a picture/, '30', 'Make the picture');
  const gif = [...readFileSync(await (await downloadBy(petri, 'Save')).path())];

  // The frame has 2 cells of air around a flight over 10 × 11.
  const { frames, last } = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
    const { image } = await decoder.decode({ frameIndex: 28 });
    const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
    pen.drawImage(image, 0, 0);
    const pitch = image.displayWidth / 14;
    const colourOf = (x, y) => [
      ...pen.getImageData((x + 2.5) * pitch, (y + 2.5) * pitch, 1, 1).data.slice(0, 3),
    ];
    return {
      frames: decoder.tracks.selectedTrack.frameCount,
      last: [colourOf(1, 0), colourOf(8, 7)],
    };
  }, gif);
  expect({ frames, last }).toEqual({
    frames: 30,
    last: [PALETTES.light.dead, PALETTES.light.alive],
  });

  await petri.press('Change', 'SVG', 'Make the picture');
  await expect(page.getByRole('img', { name: 'Your picture' })).toHaveJSProperty(
    'naturalWidth',
    336,
  );
});

test('a long export shows progress, and is cancelled', async ({ petri, page }) => {
  await petri.openFile('seeds.rle', 'x = 4, y = 2, rule = B2/S:T4096,4096\n2obo$o2bo!');
  await petri.expectCount('Population', 5);
  await petri.press('Menu', /^Share/, /^Export a picture/, '300', '64', 'Make the picture');
  await expect(page.getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  await petri.press('Cancel', 'PNG', 'Make the picture');
  expect((await downloadBy(petri, 'Save')).suggestedFilename()).toBe('seeds.png');
});

test('sideways, every way to share is in sight, and stays put', async ({ petri, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const deliver = await delayWriting(page);
  await petri.press('Menu', /^Share/);
  const place = await petri.button(/^Embed/).boundingBox();
  await deliver();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport();
  expect(await petri.button(/^Embed/).boundingBox()).toEqual(place);
  for (const name of ['Copy link', /^Save a file/, /^Embed/]) {
    await expect(petri.button(name)).toBeInViewport({ ratio: 0.99 });
  }
});

test('while the worker is busy, Share and a copy say that they wait', async ({ petri, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const deliver = await delayWriting(page);
  await petri.press('Menu', /^Share/);
  await expect(page.getByText('Packing this world…')).toBeVisible();
  await petri.press('Copy as RLE');
  await expect(page.getByText('Copying…')).toBeVisible();
  await deliver();
  await expect(page.getByText('Copied as RLE.')).toBeVisible();
  await expect(page.getByText('Copying…')).toBeHidden();
});
