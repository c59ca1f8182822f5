import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { findProgram } from '../../scripts/programs.ts';
import { startRedis } from '../server/support/redis.ts';
import { LAN_HOST, PHONE } from './support/browser.ts';
import { test as base, expect, GLIDER_RLE } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

const test = base.extend({
  /** Takes what is to be done when the test ends, last first. */
  // eslint-disable-next-line no-empty-pattern
  async whenDone({}, use) {
    const tasks = [];
    await use((task) => void tasks.unshift(task));
    for (const task of tasks) await task();
  },

  /** Opens a link in a browser profile of its own, as a given player. */
  async arrive({ browser, whenDone }, use) {
    await use(async (link, player) => {
      const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
      whenDone(() => context.close());
      await context.addInitScript((player) => {
        delete Navigator.prototype.serviceWorker;
        if (player) localStorage.setItem('petri.player', player);
      }, player);
      const petri = await PetriPage.open(await context.newPage(), link);
      await inRoom(petri);
      return petri;
    });
  },
});

const inRoom = (petri, presence = /\d+ here/) => expect(petri.button(presence)).toBeVisible();
const tap = async (petri, x, y) => petri.hand.tap(await petri.middleOf(x, y));

async function newRoom(site, settings) {
  const body = JSON.stringify({ size: 12, running: false, ...settings });
  return (await (await fetch(`${site}api/rooms`, { method: 'POST', body })).json()).id;
}

async function expectColour(petri, x, y, colour) {
  await expect.poll(async () => petri.colourAt(await petri.middleOf(x, y))).toEqual(colour);
}

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

/** Red draws two cells of a blinker, and after `meanwhile`, Blue the third. */
async function blend(red, blue, meanwhile) {
  await inRoom(red, /2 here/);
  await tap(red, -1, 0);
  await tap(red, 0, 0);
  await expectColour(blue, 0, 0, [255, 0, 0]);
  await meanwhile?.();
  await tap(blue, 1, 0);
  await expectColour(red, 1, 0, [0, 0, 255]);
  await red.press('Step');
  for (const petri of [red, blue]) {
    await petri.expectCells('0,-1', '0,0', '0,1');
    await expectColour(petri, 0, -1, [170, 0, 85]);
  }
}

test('two browsers on two servers over Redis see each other’s cells, and the blend', async ({
  arrive,
  whenDone,
}) => {
  test.skip(!findProgram('redis-server') && process.env.CI !== 'true');
  const redis = await startRedis(whenDone);
  const [one, two] = await Promise.all([1, 2].map(() => servePetri('--redis', redis.url)));
  [one, two].forEach(({ stop }) => whenDone(stop));
  const id = await newRoom(one.url);
  await blend(
    await arrive(`${one.url}?room=${id}`, '#ff0000 Red'),
    await arrive(`${two.url}?room=${id}`, '#0000ff Blue'),
  );
});

test('so do two on one server with SQLite, across a restart', async ({ arrive, whenDone }) => {
  const data = mkdtempSync(join(tmpdir(), 'petri-'));
  whenDone(() => rmSync(data, { recursive: true }));
  const first = await servePetri('--data', data);
  whenDone(first.stop);
  const link = `${first.url}?room=${await newRoom(first.url)}`;
  const [red, blue] = [await arrive(link, '#ff0000 Red'), await arrive(link, '#0000ff <i>Blue')];
  await blend(red, blue, async () => {
    await first.stop();
    await inRoom(blue, /Offline/);
    whenDone((await servePetri('--data', data, '--port', new URL(link).port)).stop);
  });
  await red.press(/here/);
  await expect(red.page.getByRole('listitem')).toHaveText(['You', '<i>Blue']);
});

test('I make a room of my world, lock it, and find my own world as I left it', async ({
  petri,
  arrive,
}) => {
  const { page } = petri;
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  const own = await petri.cells();
  await petri.press('Menu', /Play together/, /Make a room/, 'My world', '32');
  await expectAccessible(petri);
  await petri.press('Make the room');
  await expect(page.getByText('npm run phone')).toBeVisible();
  await expectAccessible(petri);

  // By another name, the same server is one that others can reach.
  const link = await page.getByLabel('Anyone with this link').inputValue();
  expect(link).toMatch(/\/\?room=\w{12}$/);
  const guest = await arrive(link.replace('127.0.0.1', LAN_HOST));
  await guest.expectCells(...own);
  await petri.press('Only me', 'Close');
  await expect(guest.button('Play')).toBeDisabled();
  await expect(guest.button('Gun')).toBeDisabled();
  await expectAccessible(guest);
  await petri.press('Clear', 'Clear it');
  await guest.expectCells();
  await guest.press('Pulsar', /here/);
  await expect(guest.page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await petri.expectCount('Population', 48);

  await petri.press(/here/, 'Leave the room');
  await petri.expectCells(...own);
  await expect(page).not.toHaveURL(/room/);
});

test('a draft and a stamp land in my colour, which I keep over a reload', async ({
  server,
  arrive,
}) => {
  const id = await newRoom(server.url, { running: true, speed: 15 });
  const colours = async () => {
    const { cells } = await (await fetch(`${server.url}api/rooms/${id}/cells`)).json();
    return cells.map(({ color }) => color);
  };
  const petri = await arrive(`${server.url}?room=${id}`);
  const mine = await petri.page.locator('petri-room-badge').evaluate(({ room }) => room.me.colour);
  await petri.press('Draft');
  for (const [x, y] of [
    [-5, -5],
    [-4, -5],
    [-5, -4],
    [-4, -4],
  ]) {
    await tap(petri, x, y);
  }
  await expect(petri.button('Release 4')).toBeVisible();
  expect(await colours()).toEqual([]);
  await petri.press('Release 4');
  await expect.poll(colours).toEqual(Array(4).fill(mine));
  // The server can know before the page does, and until then the page keeps the draft.
  await expect(petri.button('Release 4')).toBeHidden();

  await petri.reload();
  await inRoom(petri);
  await petri.press('Patterns');
  await petri.page.getByRole('searchbox').fill('beehive');
  await petri
    .button(/^Stamp Beehive/)
    .first()
    .click();
  await petri.press('Place');
  await expect.poll(colours).toEqual(Array(10).fill(mine));
});

test('Play together joins main; a wrong link and a static host say what is wrong', async ({
  petri,
  server,
}) => {
  const { page } = petri;
  await page.goto(`${server.url}?room=gone`);
  await expect(page.getByRole('alert')).toContainText('there is no room "gone"');
  await petri.press('Find another room', 'Join the public room');
  await expect(page).toHaveURL(/\?room=main$/);
  await petri.newWorld();
  await expect(page).not.toHaveURL(/room/);

  await page.route('**/api', (route) => route.fulfill({ status: 404, body: '<h1>Not found</h1>' }));
  await petri.press('Menu', /Play together/);
  await expect(page.getByRole('dialog')).toContainText('no server behind it');
  await page.unroute('**/api');
  await petri.press('Try again');
  await expect(petri.button(/Make a room/)).toBeVisible();
});

test('in a room, the keys that need a world of one’s own rest', async ({ server, arrive }) => {
  const petri = await arrive(`${server.url}?room=${await newRoom(server.url)}`);
  for (const key of ['r', 'b', 'Control+z', 'g', 'n']) await petri.page.keyboard.press(key);
  await petri.expectCount('Generation', 1);
  await expect(petri.page.getByRole('alert')).toBeHidden();
  await petri.page.keyboard.press('?');
  const shortcuts = petri.page.getByRole('dialog', { name: 'Shortcuts' });
  await expect(shortcuts.getByText('Draft')).toBeVisible();
  await expect(shortcuts.getByText(/Random|Undo/)).toHaveCount(0);
});

test('a room that is gone shows the way home', async ({ arrive, whenDone }) => {
  const first = await servePetri();
  whenDone(first.stop);
  const petri = await arrive(`${first.url}?room=${await newRoom(first.url)}`);
  await first.stop();
  whenDone((await servePetri('--port', new URL(first.url).port)).stop);
  await petri.press('Back to my own world');
  await petri.expectCount('Population', 36);
  await expect(petri.page).not.toHaveURL(/room/);
});
