// The core journey, in each browser of playwright.config.ts. Every test begins as a first visit.
import { PALETTES } from '../../src/render/palette.ts';
import { serveOtherSite } from '../e2e/support/other-site.ts';
import { FUSE, FUSE_RLE } from '../support/rule-files.ts';
import { expect, test } from './support/fixtures.ts';

const BLINKER = ['-1,0', '0,0', '1,0'];
const UPRIGHT_BLINKER = ['0,-1', '0,0', '0,1'];

async function openEmptyWorld(tab) {
  await tab.open('?sheet=newWorld');
  await tab.press('Unbounded', 'Create');
  await tab.expectCount('Population', 0);
  await tab.settled();
}

async function drawBlinker(tab) {
  for (const x of [-1, 0, 1]) await tab.tapCell(x, 0);
  await tab.expectCells(...BLINKER);
}

test('a first visit runs by itself, and leads to a wonder that answers a tap', async ({ tab }) => {
  await tab.open();
  await tab.expectText('The Game of Life');
  await expect.poll(() => tab.count('Generation')).toBeGreaterThan(10);
  await tab.screenshot('first visit');

  await tab.press('See wonders');
  const { element: picture } = await tab.find(/.*/, 'img');
  await expect.poll(() => picture.getProperty('naturalWidth')).toBe(400);
  await tab.screenshot('wonders');
  await tab.press(/^An AND gate/);
  await tab.expectText('A AND B is off');
  await tab.tap((await tab.find(/Input B/, '[role=switch]')).place);
  await tab.expectText('A AND B is on');
});

test('tapped cells are painted, stepped, played and undone', async ({ tab }) => {
  await openEmptyWorld(tab);
  await drawBlinker(tab);
  await tab.press('Step');
  await tab.expectCells(...UPRIGHT_BLINKER);
  await tab.press('Looks', 'Plain', 'Looks');
  await expect.poll(() => tab.colourOf(0, 0)).toEqual(PALETTES.light.alive);
  expect(await tab.colourOf(3, 3)).toEqual(PALETTES.light.dead);

  await tab.press('Play');
  await expect.poll(() => tab.count('Generation')).toBeGreaterThan(10);
  await tab.press('Pause', 'Clear');
  await tab.expectCells();
  await tab.press('Undo');
  await tab.expectCount('Population', 3);
});

test('the board is dragged, zoomed and drawn on, and a reload keeps it all', async ({ tab }) => {
  await openEmptyWorld(tab);
  const [x, y] = await tab.middleOf(0, 0);
  await tab.touch([0, 20, 40, 60].map((by) => [x - by, y - by]));
  await tab.settled();
  const dragged = await tab.middleOf(0, 0);
  expect(Math.hypot(dragged[0] - (x - 60), dragged[1] - (y - 60))).toBeLessThan(2);

  const { scale } = await tab.view();
  await tab.zoomIn(dragged.map(Math.round));
  await expect.poll(async () => (await tab.view()).scale).toBeGreaterThan(scale * 1.2);
  await tab.settled();
  await tab.expectCells();

  await tab.press('Draw');
  await tab.touch([await tab.middleOf(-1, 0), await tab.middleOf(1, 0)]);
  await tab.expectCells(...BLINKER);
  const place = await tab.middleOf(1, 2);
  await tab.tap(place);
  await tab.reload();
  await tab.expectCells(...BLINKER, '1,2');
  expect(await tab.middleOf(1, 2)).toEqual(place);
});

test('an edit just before a link is followed is on the next page, and after Back', async ({
  tab,
}) => {
  await openEmptyWorld(tab);
  for (const x of [1, 2, 3]) {
    await tab.tapCell(x, 0);
    await tab.open(`?visit=${x}`);
    await tab.expectCount('Population', x);
  }
  await tab.driver.navigate().back();
  await expect.poll(() => tab.driver.getCurrentUrl()).toContain('visit=2');
  await tab.expectCount('Population', 3);
  await tab.ready();
  await tab.tapCell(4, 0);
  await tab.expectCount('Population', 4);
});

test('a stamp from the library is placed, a census names it, and Back closes that', async ({
  tab,
}) => {
  await openEmptyWorld(tab);
  await tab.press('Patterns');
  await tab.type(/Search/, 'pulsar');
  await tab.screenshot('library');
  await tab.press(/^Stamp Pulsar/, 'Place', 'Done');
  await tab.expectCount('Population', 48);

  await tab.press('Menu');
  await tab.find(/^Census/);
  await tab.screenshot('menu');
  await tab.press(/^Census/);
  await tab.find(/^Pulsar/);
  await tab.screenshot('census');
  await tab.driver.navigate().back();
  await expect.poll(() => tab.text('dialog')).toBe('');
  await tab.expectCount('Population', 48);
});

test('HashLife takes a gun to generation 2^40', async ({ tab }) => {
  await tab.open('?pattern=gosper-glider-gun');
  await tab.expectCount('Population', 36);
  await tab.press(/Generation/, /^Go to/);
  await tab.type(/Generation/, '2^40');
  await tab.press('Go');
  // It has 44 cells at generation 16, and a glider more every 30 after that.
  await tab.expectCount('Population', 44 + (5 * (2 ** 40 - 16)) / 30);
});

test('a rule table runs, outlasts a reload, and travels in a link', async ({ tab }) => {
  const row = async () =>
    /.*!/.exec(await tab.inApp((app) => app.board.bridge.call('write', 'rle')))[0];
  await tab.open(`#rle=${encodeURIComponent(FUSE_RLE + FUSE)}`);
  await tab.expectCount('Population', 4);
  await tab.press('Step');
  await expect.poll(row).toBe('CB2A!');
  await tab.reload();
  await tab.press('Menu', /^Share/);
  const link = await (await tab.find(/^The link holds/, 'input')).element.getProperty('value');
  await tab.screenshot('share');

  // By another name, the server is a site for which nothing is stored.
  expect(await tab.errors()).toEqual([]);
  await tab.visit(link.replace('127.0.0.1', 'localhost'));
  await tab.expectCount('Population', 4);
  await tab.press('Step');
  await expect.poll(row).toBe('2CBA!');
});

test('a challenge opens from its link, and takes a tap', async ({ tab }) => {
  await tab.open('?challenge=honey-farm');
  await tab.expectText('0 of 7 cells');
  await tab.tap((await tab.find(/.*/, '[aria-label=Cells] button')).place);
  await tab.expectText('1 of 7 cells');
});

test('Discover finds a block, and shows it in its soup', async ({ tab }) => {
  await tab.open();
  await tab.press('Menu', /^Discover/, 'Search');
  await tab.find(/^Block/);
  await tab.press('Pause');
  await tab.screenshot('field guide');
  await tab.press(/^Block/);
  await tab.expectText('Still life', '[role=status]');
});

test('the computer answers a move of a duel', async ({ tab }) => {
  await tab.open('?duel=easy');
  await tab.expectText('You are the circles');
  await tab.tap((await tab.find(/diamond, will live/, '[role=gridcell]')).place);
  await tab.press('Confirm');
  await tab.expectText('Move 3 of');
});

test('edits cross a room both ways, and my own world waits', async ({ tab, server }) => {
  await openEmptyWorld(tab);
  await drawBlinker(tab);
  const api = `${server.url}api/rooms`;
  const post = (path, body) => fetch(api + path, { method: 'POST', body: JSON.stringify(body) });
  const { id } = await (await post('', { size: 12, running: false })).json();
  const cellsInRoom = async () => (await (await fetch(`${api}/${id}/cells`)).json()).cells;

  await tab.open(`?room=${id}`);
  await tab.find(/1 here/);
  await tab.expectCells();
  await tab.settled();
  await tab.tapCell(2, 1);
  // The API counts from the corner, and the app from the middle.
  await expect.poll(cellsInRoom).toMatchObject([{ x: 8, y: 7 }]);
  await post(`/${id}/reverse`, { x: 6, y: 6, color: '#ff0000' });
  await tab.expectCells('0,0', '2,1');
  await expect.poll(() => tab.colourOf(0, 0)).toEqual([255, 0, 0]);
  await tab.screenshot('room');

  await tab.press(/here/, 'Leave the room');
  await tab.expectCells(...BLINKER);
});

test('after one visit, it opens and plays with the server stopped', async ({ tab, server }) => {
  await openEmptyWorld(tab);
  await drawBlinker(tab);
  await expect.poll(() => tab.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await server.stop();

  await tab.reload();
  await tab.press('Step');
  await tab.expectCells(...UPRIGHT_BLINKER);
  await tab.press('Menu', /^Census/);
  await tab.find(/^Blinker/);
});

test('<petri-life> plays in a page of another origin', async ({ tab, server }) => {
  const site = await serveOtherSite();
  site.body = `<script type="module" src="${server.url}petri-life.js"></script>
    <petri-life>b2o$2o$bo!</petri-life>`;
  const counts = () =>
    tab.run(() => {
      const { generation, population } = document.querySelector('petri-life');
      return { generation, population };
    });
  try {
    await tab.visit(site.url);
    await tab.press('Play');
    await expect.poll(async () => (await counts()).generation).toBeGreaterThan(5);
    await tab.press('Pause');
    await tab.run(async () => {
      const life = document.querySelector('petri-life');
      await life.reset();
      await life.step(1103);
    });
    expect(await counts()).toEqual({ generation: 1103, population: 116 });
  } finally {
    await site.stop();
  }
});
