import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { LAN_HOST, LAUNCH_OPTIONS } from './support/browser.ts';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved } from './support/saves.ts';
import { servePetri } from './support/serve.ts';
import { serveCopy, serveFolder } from './support/static-host.ts';

test.use({ installable: true });

const precached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function expectToWorkOffline(page, host) {
  let petri;
  try {
    petri = await PetriPage.open(page, host.url);
    await precached(page);
  } finally {
    await host.stop();
  }
  await petri.reload();
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await petri.press('Step');
  await petri.expectCells('0,1', '1,2', '1,3', '2,1', '2,2');
  return petri;
}

test('after one visit, everything works with the server stopped', async ({ page }) => {
  const petri = await expectToWorkOffline(page, await servePetri());
  await petri.press('Menu', /^Identify/);
  await expect(page.getByText(/^Tap any cell/)).toBeVisible();
  await petri.hand.tap(await petri.middleOf(1, 2));
  await expect(page.getByRole('region', { name: 'Identify' })).toContainText('xq4_153');
  await petri.press('Menu', /^Census/);
  await expect(petri.button(/^Glider/)).toBeVisible();
});

test('so it does from a static host, under a sub-path', async ({ page }) => {
  const folder = test.info().outputPath('site');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder], {
    env: { ...process.env, PETRI_BASE: '/life/' },
  });
  await expectToWorkOffline(page, await serveFolder(folder, '/life/'));
});

test('Chromium finds nothing against installing it', async ({ server }) => {
  const profile = await chromium.launchPersistentContext('', LAUNCH_OPTIONS);
  try {
    const { page, hand } = await PetriPage.open(await profile.newPage(), server.url);
    await precached(page);
    expect(await hand.cdp.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });
    expect((await hand.cdp.send('Page.getAppManifest')).errors).toEqual([]);
  } finally {
    await profile.close();
  }
});

test('a new version announces itself, and reloads with the world kept', async ({ page }) => {
  const host = await serveCopy(test.info().outputPath('site'));
  try {
    const petri = await PetriPage.open(page, host.url);
    await precached(page);
    host.publish('second');

    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('A new version of Petri is ready.')).toBeVisible();
    await petri.press('Step', 'Reload');
    await expect(page.locator('meta[name=edition]')).toBeAttached();
    await petri.expectCount('Generation', 1);
  } finally {
    await host.stop();
  }
});

test('a file shared from another app opens', async ({ petri, page }) => {
  await precached(page);
  await page.evaluate(async (text) => {
    const manifest = await (await fetch('manifest.webmanifest')).json();
    const { action, method, enctype, params } = manifest.share_target;
    const form = Object.assign(document.createElement('form'), { action, method, enctype });
    const data = new DataTransfer();
    data.items.add(new File([text], 'glider.rle'));
    const field = { type: 'file', name: params.files[0].name, files: data.files };
    form.append(Object.assign(document.createElement('input'), field));
    document.body.appendChild(form).submit();
  }, GLIDER_RLE);
  await expect(page.getByText('Opened Glider.')).toBeVisible();
  await petri.expectCount('Population', 5);
});

test('Install takes up the browser’s offer', async ({ petri, page }) => {
  await page.evaluate(() => {
    const prompt = async () => (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await petri.press('Menu', /^Install/);
  await expect(page).toHaveTitle('prompted');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1' });

  test('Install gives the way through the Share button', async ({ petri, page }) => {
    await petri.press('Menu', /^Install/);
    await expect(page.getByText(/Share button.*Add to Home Screen/)).toBeVisible();
  });
});

test('plain HTTP plays, saves and copies, and says why it cannot install', async ({
  page,
  server,
}) => {
  const petri = await PetriPage.open(page, server.url.replace('127.0.0.1', LAN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await petri.press('Step');
  await petri.expectCount('Generation', 1);
  await saved(petri);
  await petri.reload();
  await petri.expectCount('Generation', 1);
  await petri.press('Menu', /^Share/, 'Copy as RLE');
  await expect(page.getByText('Copied as RLE.')).toBeVisible();
  await petri.press('Menu', 'Install Needs HTTPS');
  await expect(page.getByText(/only over HTTPS/)).toBeVisible();
});
