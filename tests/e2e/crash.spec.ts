import { beforeWorker, expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved } from './support/saves.ts';

const STOPPED = /Petri stopped suddenly/;

/** Enough cells to be a risk, in still blocks. */
const LARGE = `#N Large\nx = 0, y = 0\n${`${'2ob'.repeat(160)}$${'2ob'.repeat(160)}2$`.repeat(160)}!`;

async function openLarge(petri) {
  await petri.inApp((app, text) => app.board.bridge.call('read', text), LARGE);
  await saved(petri);
  await expect.poll(() => marksIn(petri.page)).toHaveLength(1);
}

const marksIn = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('at-risk')));

async function crash(page) {
  const crashed = page.waitForEvent('crash');
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
}

const warnings = (petri) => petri.inApp((app) => app.notices.shown.value.map(({ text }) => text));

test('a large world that ended the tab opens paused, with a way out', async ({
  petri,
  context,
  server,
}) => {
  await openLarge(petri);
  await petri.press('Play');
  await crash(petri.page);

  const next = await PetriPage.open(await context.newPage(), server.url);
  await expect(next.page.getByText(STOPPED)).toBeVisible();
  expect(await next.inApp((app) => app.board.status.value)).toMatchObject({
    name: 'Large',
    running: false,
  });
  await next.press('New world', 'Create');
  await expect(next.page.getByText(STOPPED)).toBeHidden();
  expect(await marksIn(next.page)).toEqual([]);
});

test('a reload, a second tab, a closed one and one that is ended unseen are no crashes', async ({
  petri,
  page,
  context,
  server,
}) => {
  await openLarge(petri);
  await petri.reload();
  expect(await warnings(petri)).toEqual([]);

  const second = await PetriPage.open(await context.newPage(), server.url);
  expect(await warnings(second)).toEqual([]);
  await expect.poll(() => marksIn(page)).toHaveLength(2);
  await second.page.close();
  await expect.poll(() => marksIn(page)).toHaveLength(1);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await marksIn(page)).toEqual([]);
});

test('a world that ended the tab as it opened stays closed until it is asked for', async ({
  page,
  context,
  server,
}) => {
  await beforeWorker(
    page,
    () =>
      (IDBObjectStore.prototype.get = () => {
        for (;;);
      }),
  );
  await page.goto(server.url);
  // The mark's stored form, version 1.
  await expect
    .poll(async () => page.evaluate(() => Object.values(localStorage)))
    .toContain('{"version":1,"opening":true}');
  await crash(page);

  const next = await PetriPage.open(await context.newPage(), server.url);
  await expect(next.page.getByText(STOPPED)).toBeVisible();
  const name = () => next.inApp((app) => app.board.status.value.name);
  expect(await name()).not.toMatch(/gun/i);
  await Promise.all([next.page.waitForEvent('load'), next.press('Try again')]);
  await next.ready();
  expect(await name()).toMatch(/gun/i);
  expect(await warnings(next)).toEqual([]);
});
