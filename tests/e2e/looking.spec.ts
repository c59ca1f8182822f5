// Looking changes no world and stops no room, and what it shows stays true.
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

const BLOCK_RLE = 'x = 2, y = 2\n2o$2o!';
const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!';

const card = (page) => page.getByRole('region', { name: 'Identify' });
const toggle = (petri, x, y) =>
  petri.inApp(
    (app, [x, y]) => app.board.apply({ type: 'toggle', at: { x, y } }),
    [x, y].map(BigInt),
  );
const identify = (petri, x, y) =>
  petri.inApp((app, [x, y]) => app.features.fill('longPress', { x, y }), [x, y].map(BigInt));

async function open(petri, rle) {
  await petri.openFile('pattern.rle', rle);
  await expect(petri.page.getByText(/^Opened/)).toBeVisible();
}

test('in a running room, a card, a census and a selection keep up and stop nothing', async ({
  petri,
  page,
  server,
}) => {
  const call = async (path, body) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${server.url}api/rooms${path}`, request);
    expect(response.ok, path).toBe(true);
    return response.json();
  };
  const { id } = await call('', { size: 12, running: false });
  await page.goto(`${server.url}?room=${id}`);
  await expect(petri.button(/1 here/)).toBeVisible();
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]) {
    await toggle(petri, x, y);
  }
  await petri.press('Play');
  await expect(petri.button('Pause')).toBeVisible();
  const expectRunning = async () => expect((await call(`/${id}`)).running).toBe(true);

  await identify(petri, 0, 0);
  await expect(card(page)).toContainText(/Block.*At generation \d+/s);
  await expectRunning();
  await petri.press('Close', 'Menu', 'Select', 'All');
  await expect(petri.button('Erase')).toBeVisible();
  await expectRunning();
  await petri.press('Done', 'Menu', /^Census/, /^Block/);
  await expect(page.getByText('Block: 1 of 1')).toBeVisible();
  await expectRunning();

  await call(`/${id}/reverse`, { x: 1, y: 1, color: '#ff0000' });
  await expect(page.getByText('The board has changed since the census.')).toBeVisible();
  await expect(page.locator('petri-overlay .object')).toHaveCount(0);
  await identify(petri, 0, 0);
  await expect(card(page)).toContainText('Block');
  await call(`/${id}/reset`, {});
  await expect(card(page)).toContainText('this cell stays empty');
  await expect(card(page)).not.toContainText('Block');
});

test('a card that ends its question leaves a census to finish', async ({ petri, page }) => {
  await open(petri, 'x = 7, y = 3\no3b3o$3o2bo$bo!');
  await identify(petri, 0, 0);
  await expect(card(page)).toBeVisible();
  await petri.inApp((app) => {
    const call = app.board.bridge.call.bind(app.board.bridge);
    // The census is asked for as soon as it has this answer.
    app.board.bridge.call = (name, ...rest) =>
      call(name, ...rest).finally(() => {
        if (name === 'timelineSummary') setTimeout(() => app.enter(undefined));
      });
  });
  await petri.press('Menu', /^Census/);
  await expect(card(page)).toHaveCount(0);
  await expect(petri.button(/^Block/)).toBeVisible();
});

test('my own world runs on after any look, however that ends', async ({ petri, page }) => {
  await open(petri, BLOCK_RLE);
  await petri.press('Play');
  for (const look of [() => identify(petri, 0, 0), () => petri.press('Menu', 'Select', 'All')]) {
    await look();
    await expect(petri.button('Play')).toBeVisible();
    await page.keyboard.press('d');
    await expect(petri.button('Pause')).toBeVisible();
    await page.keyboard.press('d');
  }
});

test('a card follows an edit and its undo, and goes with its world', async ({ petri, page }) => {
  await open(petri, BLOCK_RLE);
  const [x, y] = (await petri.cells())[0].split(',').map(Number);
  await identify(petri, x, y);
  await expect(card(page)).toContainText('Block');
  await toggle(petri, x, y);
  await expect(card(page)).toContainText('3 cells');
  await page.keyboard.press('Control+z');
  await expect(card(page)).toContainText('Block');
  await open(petri, GLIDER_RLE);
  await expect(card(page)).toBeHidden();
});

test('a census row leads nowhere until the user has gone to where it is', async ({
  petri,
  page,
}) => {
  await open(petri, R_PENTOMINO);
  await petri.press('Menu', /^Census/);
  await expect(petri.button(/^Block/)).toBeDisabled();
  await petri.press('Go to generation 1,103', /^Block/);
  await expect(page.getByText('Block: 1 of 8')).toBeVisible();
  await petri.expectCount('Generation', 1103);
});

test('a long census says how far it has come, and can be stopped', async ({ petri, page }) => {
  await open(petri, 'x = 3, y = 3, rule = B2/S:T1000,1000\nb2o$2o$bo!');
  await petri.press('Menu', /^Census/);
  await expect(page.getByText(/\d of at most 100,000 generations/)).toBeVisible();
  await petri.press('Stop');
  await expect(page.getByText(/^Stopped after [\d,]+ generations/)).toBeVisible();
  await expect(petri.button('Stop')).toBeHidden();
});

test('About gives the extent as it is now, and All brings it into view', async ({
  petri,
  page,
}) => {
  await open(petri, R_PENTOMINO);
  await petri.inApp((app) => app.sheet.open('about'));
  await expect(page.getByText('3 × 3')).toBeVisible();
  await petri.inApp((app) => app.board.apply({ type: 'goTo', generation: 1103n }));
  await expect(page.getByText('501 × 525')).toBeVisible();

  await petri.press('Close', 'Menu', 'Select', 'All');
  await expect.poll(async () => (await petri.view()).scale).toBeLessThan(390 / 501);
});
