import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { examplesIn, printedBy } from '../support/manual.ts';
import { test as base, expect } from './support/fixtures.ts';
import { Hand } from './support/hand.ts';
import { serveOtherSite } from './support/other-site.ts';
import { PetriPage } from './support/petri-page.ts';

const GLIDER = 'bo$2bo$3o!';
const TALL = '<div style="height: 3000px"></div>';
const MOVING = { contextOptions: { reducedMotion: 'no-preference' } };

const test = base.extend({
  /** Shows some HTML on another origin, after the element's script. It fails if the page throws. */
  async visit({ page, server }, use) {
    const site = await serveOtherSite();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(async (html, extras = {}) => {
      const script = `<script type="module" src="${server.url}petri-life.js"></script>`;
      Object.assign(site, { body: html.includes('petri-life.js') ? html : script + html }, extras);
      await page.goto(site.url);
      return page.locator('petri-life');
    });
    await site.stop();
    expect(errors).toEqual([]);
  },
});
test.use({ newcomer: true });

const generationOf = (life) => life.evaluate(({ generation }) => generation);
const countsOf = (life) =>
  life.evaluate(async (it) => (await it.ready, [it.generation, it.population]));
const painted = (life) => expect(life.locator('canvas')).toHaveAttribute('style', /matrix/);
const viewOf = (life) =>
  life.locator('petri-board').evaluate(({ client }) => {
    const { origin, matrix } = client.camera.view.value;
    const { x, y } = new DOMMatrix(matrix).inverse().transformPoint({ x: 0, y: 0 });
    const scale = Math.hypot(matrix[0], matrix[1]);
    return { x: Number(origin.x) + x, y: Number(origin.y) + y, scale };
  });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const colourAt = (page, place) => Object.assign(new PetriPage(), { page }).colourAt(place);

test.describe('with motion', () => {
  test.use(MOVING);

  test('the manual’s examples run on another origin, under its policy, and store nothing', async ({
    page,
    server,
    visit,
  }) => {
    const html = examplesIn('embedding', 'html')
      .join('')
      .replace('https://example.org/', server.url);
    const logged = [];
    page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
    const policy = `default-src 'none'; script-src ${server.url} 'wasm-unsafe-eval' 'unsafe-inline'; connect-src ${server.url}; worker-src blob: ${server.url}; style-src 'unsafe-inline'`;
    const all = await visit(html, { headers: { 'content-security-policy': policy } });

    await expect.poll(() => generationOf(all.first())).toBeGreaterThan(4);
    await expect.poll(() => logged).toEqual(printedBy(html));
    const counts = await Promise.all((await all.all()).map(countsOf));
    expect(counts.map(([, population]) => population)).toEqual([5, 7, 8, 3, 116, 48, 5]);

    const paper = page.locator('.paper');
    await paper.scrollIntoViewIfNeeded();
    const middle = await middleOf(paper.locator('petri-board'));
    await expect.poll(() => colourAt(page, middle)).toEqual([255, 255, 255]);
    await paper.evaluate(({ style }) => style.setProperty('--petri-background', 'oklch(0 0 0)'));
    await expect.poll(() => colourAt(page, middle)).toEqual([0, 0, 0]);

    await all.last().scrollIntoViewIfNeeded();
    await expect(all.last().locator('text')).toHaveText(/^Generation [1-3]\d$/);
    await all.last().evaluate(async (it) => (await it.pause(), it.step(20 - it.generation)));
    await expect.poll(() => viewOf(all.last())).toEqual({ x: 6.5, y: 6.5, scale: 20 });

    const stored = await page.evaluate(async () => [
      ...Object.keys({ ...localStorage, ...sessionStorage }),
      ...(await indexedDB.databases()),
      ...(await caches.keys()),
    ]);
    expect([...stored, ...(await page.context().cookies())]).toEqual([]);
  });

  test('fifty share their workers, rest off the screen, and leave nothing running', async ({
    page,
    visit,
  }) => {
    const all = await visit(`<petri-life autoplay speed="60">${GLIDER}</petri-life>`.repeat(50));
    await expect.poll(() => generationOf(all.first())).toBeGreaterThan(0);
    expect(await generationOf(all.last())).toBe(0);
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('petri-life')].map((it) => it.ready)),
    );
    expect(page.workers().length).toBeLessThanOrEqual(2);

    await all.last().scrollIntoViewIfNeeded();
    await expect.poll(() => generationOf(all.last())).toBeGreaterThan(10);
    const [rested, last] = [await generationOf(all.first()), await generationOf(all.last())];
    await expect.poll(() => generationOf(all.last())).toBeGreaterThan(last + 20);
    expect(await generationOf(all.first())).toBe(rested);

    await all.last().evaluate((it) => it.parentNode.prepend(it));
    expect(await generationOf(all.first()), 'a move keeps it').toBeGreaterThan(last);
    await page.locator('main').evaluate((main) => main.replaceChildren());
    await expect.poll(() => page.workers().length).toBe(0);
  });
});

test('the page scrolls over it until it is tapped, and again after Done', async ({
  page,
  visit,
}) => {
  const life = await visit(`<petri-life editable autoplay>3o!</petri-life>${TALL}`);
  await painted(life);
  const [hand, board] = [await Hand.over(page), life.locator('petri-board')];
  const scrolled = () => page.evaluate(() => scrollY);
  const wheel = async () => {
    await page.mouse.move(...(await middleOf(board)));
    await page.mouse.wheel(0, 20);
  };
  const before = await viewOf(life);
  await wheel();
  await expect.poll(scrolled).toBe(20);
  await expect(board).toHaveCSS('touch-action', 'auto');

  await page.evaluate(() => (window.Hammer = 'the page’s own'));
  await hand.tap(await middleOf(board));
  await expect(life.getByRole('button', { name: 'Done' })).toBeVisible();
  expect(await countsOf(life), 'that tap edits nothing, and reduced motion holds it').toEqual([
    0, 3,
  ]);
  expect(await viewOf(life)).toEqual(before);
  expect(await page.evaluate(() => window.Hammer)).toBe('the page’s own');
  await expect(board).toHaveCSS('touch-action', 'none');
  const [x, y] = await middleOf(board);
  await hand.tap([x, y + 48]);
  await expect.poll(() => countsOf(life)).toEqual([0, 4]);
  await expect(life.locator('.tapped')).toHaveCount(0);
  await wheel();
  await expect.poll(async () => (await viewOf(life)).scale).toBeLessThan(before.scale);
  expect(await scrolled()).toBe(20);

  await life.getByRole('button', { name: 'Done' }).click();
  await expect(board).toHaveCSS('touch-action', 'auto');
  await expect(board).toBeFocused();
  await wheel();
  await expect.poll(scrolled).toBe(40);

  for (const [name, counts] of [
    ['Step', [1, 4]],
    ['Start again', [0, 4]],
    ['Start again', [0, 3]],
    ['Undo', [0, 4]],
  ]) {
    await life.getByRole('button', { name }).click();
    await expect.poll(() => countsOf(life), 'the drawing is never lost').toEqual(counts);
  }
});

test('it works by keyboard, says what happened, and opens in the app', async ({ page, visit }) => {
  const life = await visit(`<petri-life editable>#N Blinker<br>x = 3, y = 1<br>3o!</petri-life>`);
  await painted(life);
  await life.evaluate((it) => {
    window.heard = [];
    for (const type of ['play', 'pause', 'change']) {
      it.addEventListener(type, () => window.heard.push(type));
    }
  });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'n');
  await expect(life.getByRole('status')).toHaveText('Generation 1, population 3.');
  await press('r');
  await expect(life.getByRole('status')).toHaveText('Generation 0, population 3.');
  await press('ArrowDown', 'ArrowDown', 'Enter');
  await expect(life.getByRole('status')).toHaveText('1, 1: alive. Generation 0, population 4.');
  await expect(life.getByRole('group', { name: 'Blinker' })).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const opening = page.context().waitForEvent('page');
  await life.getByRole('button', { name: 'Open in Petri' }).dblclick();
  const tab = await opening;
  await expect(tab.getByText('Opened Blinker.')).toBeVisible();
  await Object.assign(new PetriPage(), { page: tab }).expectCells('0,0', '1,0', '2,0', '1,1');
  expect(page.context().pages()).toEqual([page, tab]);
  await tab.close();

  await life.evaluate((it) => Promise.all([it.play(), it.pause()]));
  const heard = await page.evaluate(() => window.heard);
  expect(heard.slice(0, 4)).toEqual(['change', 'change', 'change', 'play']);
  expect(heard.at(-1)).toBe('pause');
});

test('what is wrong is shown in place, as text, and mended by a change', async ({ visit }) => {
  const cases = [
    ['>&lt;img src=x&gt;', /no pattern found: .*<img src=x>/],
    ['src="missing.rle">', /missing.rle could not be fetched \(404\)/],
    ['pattern="acor">', /try "acorn"/],
    [`speed="fast">${GLIDER}`, /the speed must be/],
  ];
  const files = {
    'far.mc.gz': gzipSync('#CXRLE Pos=0,0\nx = 0, y = 0\no99999999b2o$100000000b2o!'),
  };
  const all = await visit(
    `<style>petri-life { height: 120px }</style>
    ${cases.map(([rest]) => `<petri-life ${rest}</petri-life>`).join('')}
    <petri-life src="far.mc.gz"></petri-life>
    <petri-life>#C [[ PASTE 2o! 5 5 LABEL 0 0 24 "&lt;b&gt;" ]]\n${GLIDER}</petri-life>`,
    { files },
  );
  await expect(all.getByRole('alert')).toHaveText(cases.map(([, message]) => message));
  await painted(all.nth(4));
  expect(await countsOf(all.nth(4))).toEqual([0, 5]);
  await expect(all.last().locator('.note')).toContainText('uses PASTE');
  await expect(all.last().locator('text')).toHaveText('<b>');

  await expect(all.first().evaluate((it) => it.step())).rejects.toThrow('no pattern found');
  await all.first().evaluate((it) => ((it.textContent = '3o!'), it.step(3)));
  expect(await countsOf(all.first())).toEqual([3, 3]);
  await all.nth(3).evaluate((it) => ((it.speed = 5), it.step()));
  expect(await countsOf(all.nth(3))).toEqual([1, 5]);

  await all
    .first()
    .locator('petri-board')
    .evaluate(({ client }) => client.bridge.tell('noSuchRequest'));
  await expect.poll(() => countsOf(all.first()), 'after a crash it starts again').toEqual([0, 3]);
});

test('it makes do with whatever markup a blog puts in it and around it', async ({ visit }) => {
  const gliders = [
    '<p>#N Glider</p><p>x = 3, y = 3</p><p>bo$2bo$3o!</p>',
    '<div>.O.<br></div><div>..O</div>\n<div>OOO</div>',
    '.O.<br>\n..O<br>\nOOO',
  ];
  const all = await visit(
    `<div style="float: left"><petri-life editable></petri-life></div>
    ${gliders.map((text) => `<petri-life hidden>${text}</petri-life>`).join('')}`,
  );
  expect(await countsOf(all.first())).toEqual([0, 0]);
  expect((await all.first().boundingBox()).width).toBe(374);
  for (const life of (await all.all()).slice(1)) {
    await life.evaluate((it) => it.step(4));
    const bounds = await life
      .locator('petri-board')
      .evaluate(({ client }) => client.bridge.call('bounds'));
    expect(bounds).toEqual({ x: 1n, y: 1n, width: 3n, height: 3n });
  }
  await all.last().evaluate((it) => (it.hidden = false));
  await expect.poll(async () => (await viewOf(all.last())).scale).toBeGreaterThan(10);
});

test('a named pattern comes without the rest of the library', async ({ page, visit }) => {
  const scripts = [];
  page.on('request', (request) => /library/.test(request.url()) && scripts.push(request.url()));
  expect(await countsOf(await visit('<petri-life pattern="Acorn"></petri-life>'))).toEqual([0, 7]);
  const files = scripts.map((url) => readFileSync(`dist/web${new URL(url).pathname}`));
  expect(files).toHaveLength(1);
  expect(gzipSync(files[0]).length).toBeLessThan(3000);
});

test('what did not download is said so, and comes when the network is back', async ({
  page,
  visit,
}) => {
  const all = await visit(`<petri-life>3o!</petri-life>${TALL}<petri-life pattern="acorn">`);
  const [blinker, acorn] = await all.all();
  await painted(blinker);
  await page.context().route(/\.wasm$|library/, (route) => route.abort());
  await blinker.getByRole('button', { name: 'Step' }).click();
  await expect(blinker.locator('.note')).toContainText('Step failed: it did not download');
  await acorn.scrollIntoViewIfNeeded();
  await expect(acorn.getByRole('alert')).toContainText('it did not download');

  await page.context().unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await painted(acorn);
  await blinker.getByRole('button', { name: 'Step' }).click();
  await expect.poll(() => countsOf(blinker)).toEqual([1, 3]);
  await expect(blinker.locator('.note')).toBeHidden();
});

test('Embed gives two lines that show the same world and view, short or long', async ({
  page,
  server,
  visit,
}) => {
  const rows = Array.from({ length: 200 }, (_, y) => `${1 + ((y * y) % 97)}b2o${1 + (y % 31)}b3o`);
  for (const [rle, form] of [
    [`#N <A> "%26"%0A${GLIDER}`, / view="[^"]+" speed="4">#/],
    [`${rows.join('$').repeat(2)}!`, / src=".*#world=/],
  ]) {
    await page.goto('about:blank');
    const petri = await PetriPage.open(page, `${server.url}#rle=${rle}&speed=4`, {
      newcomer: true,
    });
    await expect(page.getByText(/^Opened /)).toBeVisible();
    await petri.press('Step');
    await petri.expectCount('Generation', 1);
    const population = await petri.count('Population');
    const seen = await petri.inApp((app) => app.board.visibleArea().middle);
    const [x, y] = (await petri.view()).toBoard([195 + seen[0], 422 + seen[1]]);
    await petri.press('Menu', /^Share/, /^Embed/);
    const field = page.getByLabel('Paste these two lines');
    await expect(field).toHaveValue(form);
    const code = await field.inputValue();
    expect(code.split('\n')).toHaveLength(2);

    const life = await visit(code);
    expect(await countsOf(life)).toEqual([1, population]);
    expect(await viewOf(life)).toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  }
});

test('the app’s offline copy has none of it', () => {
  const [worker] = /assets\/main-[\w-]+\.js/.exec(readFileSync('dist/web/petri-life.js', 'utf8'));
  const cached = readFileSync('dist/web/sw.js', 'utf8');
  expect(cached).toContain('index.html');
  expect([worker, 'petri-life.js'].filter((name) => cached.includes(name))).toEqual([]);
});
