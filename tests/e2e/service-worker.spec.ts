import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { serveCopy } from './support/static-host.ts';

const test = base.extend({
  installable: true,
  // eslint-disable-next-line no-empty-pattern
  async host({}, use, info) {
    const host = await serveCopy(info.outputPath('site'));
    await use(host);
    await host.stop();
  },
});

async function visit(page, host) {
  const petri = await PetriPage.open(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return petri;
}

const offer = (page) => page.getByText('A new version of Petri is ready.');
const edition = (page, name) => page.locator(`meta[name=edition][content=${name}]`);
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const cachedFiles = (page) =>
  page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);

test('“Works offline” waits for a file that failed, which is tried again', async ({
  page,
  host,
}) => {
  host.failing = /census-/;
  const petri = await PetriPage.open(page, host.url);
  await petri.press('Menu');
  await expect(petri.button(/^Install/)).toContainText('Not offline yet');

  host.failing = undefined;
  await expect(petri.button(/^Install/)).toContainText('Works offline');
  await host.stop();
  await petri.reload();
  await petri.press('Menu', /^Census/);
  await expect(page.locator('petri-census-sheet')).toBeVisible();
});

test('files that another project cleared from the cache are fetched again', async ({
  page,
  host,
}) => {
  const petri = await visit(page, host);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await petri.reload();
  await petri.press('Menu');
  await expect(petri.button(/^Install/)).toContainText('Works offline');
  await host.stop();
  await petri.reload();
});

test('an update leaves another tab working, and its files go with the next', async ({
  context,
  page,
  host,
}) => {
  const other = await visit(await context.newPage(), host);
  const files = await cachedFiles(other.page);
  await other.press('Step');
  const petri = await visit(page, host);
  host.publish('second');
  await comeBack(page);
  await petri.press('Reload');
  await expect(edition(page, 'second')).toBeAttached();

  await other.press('Step', 'Menu', /^Rule/);
  await expect(other.button('Use this rule')).toBeVisible();
  await other.press('Close', 'Reload');
  await expect(edition(other.page, 'second')).toBeAttached();
  await other.expectCount('Generation', 2);

  await other.page.close();
  host.publish('third');
  await comeBack(page);
  await petri.press('Reload');
  await expect(edition(page, 'third')).toBeAttached();
  expect(await cachedFiles(page)).toBe(files);
});

test('each update is announced, though the one before was dismissed', async ({ page, host }) => {
  const petri = await visit(page, host);
  for (const name of ['second', 'third']) {
    host.publish(name);
    await comeBack(page);
    await expect(offer(page)).toBeVisible();
    await petri.press('Dismiss');
    await expect(offer(page)).toBeHidden();
  }
});

test('it answers for Petri’s page with any query, and for no other page', async ({
  page,
  host,
}) => {
  mkdirSync(join(host.folder, 'blog'));
  writeFileSync(join(host.folder, 'blog/index.html'), '<title>A blog</title>');
  await visit(page, host);
  await page.goto(`${host.url}blog/`);
  await expect(page).toHaveTitle('A blog');
  expect((await page.goto(`${host.url}nothing`)).status()).toBe(404);

  await host.stop();
  for (const path of ['?sheet=library&from=/api/', 'index.html?a=1#b']) {
    await page.goto(host.url + path);
    await expect(page).toHaveTitle(/Petri/);
  }
});
