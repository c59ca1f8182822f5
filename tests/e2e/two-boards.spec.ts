import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { Hand } from './support/hand.ts';
import { serveFolder } from './support/static-host.ts';

const AS_OPENED = { ready: true, generation: 0, population: 3 };

let outDir, host;

test.beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'petri-boards-'));
  await build({
    configFile: false,
    root: 'tests/e2e/two-boards',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true, assetsInlineLimit: 0 },
    worker: { format: 'es' },
  });
  host = await serveFolder(outDir);
});

test.afterAll(async () => {
  await host?.stop();
  rmSync(outDir, { recursive: true });
});

async function openBoards(page) {
  await page.goto(host.url);
  const boards = ['#upper', '#lower'].map((id) => page.locator(`${id} petri-board`));
  for (const board of boards) {
    await expect(board.locator('canvas')).toHaveAttribute('style', /matrix/);
    await expect.poll(() => stateOf(board)).toEqual(AS_OPENED);
  }
  return boards;
}

function stateOf(board) {
  return board.evaluate(({ client: { ready, status } }) => ({
    ready: ready.value,
    generation: Number(status.value.generation),
    population: Number(status.value.population),
  }));
}

test('one board is tapped, dragged and run; the other stays, and nothing is stored', async ({
  page,
}) => {
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  const [upper, lower] = await openBoards(page);
  const [upperBefore, lowerBefore] = [await upper.screenshot(), await lower.screenshot()];

  const hand = await Hand.over(page);
  const { x, y, width, height } = await lower.boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await hand.tap([middle[0], middle[1] + 24]);
  await expect.poll(() => stateOf(lower)).toEqual({ ...AS_OPENED, population: 4 });
  await hand.drag(middle, [middle[0] + 60, middle[1]]);
  await lower.evaluate(({ client }) => client.apply({ type: 'play' }));
  // The tap made a T-tetromino, which becomes four blinkers.
  await expect.poll(async () => (await stateOf(lower)).generation).toBeGreaterThan(10);
  expect((await stateOf(lower)).population).toBe(12);
  expect(await lower.screenshot()).not.toEqual(lowerBefore);

  expect(await stateOf(upper)).toEqual(AS_OPENED);
  expect(await upper.screenshot()).toEqual(upperBefore);
  const stored = await page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
  ]);
  expect(stored).toEqual([]);
  expect(errors).toEqual([]);
});

test('a board that crashes starts again by itself, and one that is ended frees its worker', async ({
  page,
}) => {
  const [upper, lower] = await openBoards(page);
  for (const board of [upper, lower]) {
    await board.evaluate(({ client }) => client.apply({ type: 'step' }));
  }
  await lower.evaluate(({ client }) => client.bridge.tell('noSuchRequest'));
  await expect.poll(() => stateOf(lower)).toEqual(AS_OPENED);

  await lower.evaluate(({ lifetime }) => lifetime.abort());
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await stateOf(upper)).toEqual({ ...AS_OPENED, generation: 1 });
});

test('their code, in the page and in the worker, has no storage and no sockets', () => {
  const assets = join(outDir, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(join(assets, name), 'utf8')).join('\n');
  expect(code).toContain('transferToImageBitmap');
  expect(code.match(/indexedDB|localStorage|sessionStorage|WebSocket/g)).toBeNull();
});
