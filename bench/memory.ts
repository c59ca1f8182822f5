import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type BrowserContext } from '@playwright/test';
import { CellsBuilder } from '../src/core/cells/cells-builder.ts';
import { seededRandom } from '../src/core/cells/soup.ts';
import { createPattern } from '../src/core/pattern.ts';
import { parseRulestring } from '../src/core/rules/rule-notation.ts';
import { writePattern } from '../src/formats/write.ts';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { Table } from './table.ts';

/** A device of 4 GB has the budget that a device of unknown memory has too. */
const DEVICE_GB = 4;
const BUDGET_MB = 256;
const MOST_BUDGETS = 1.5;
const LONGEST_WAIT_MS = 100;

/** A running world is edited this often, and the edit undone. */
const EDIT_EVERY_MS = 1500;
const LONGEST_RUN_MS = 100_000;

const SOUP_SIDE = 4096;
const EXPORTED_WORLDS = 48;

/** The renderer process's peak above an idle tab. Only Linux tells it. */
export async function benchMemory(): Promise<boolean> {
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const table = new Table(`A budget of ${BUDGET_MB} MB, in Chromium ${browser.version()}`);
    for (const scenario of [(tab: Tab) => sparks(tab, 200), (tab: Tab) => sparks(tab, 60), soups]) {
      const context = await browser.newContext(PHONE);
      await scenario(await Tab.in(context, server.url, table));
      await context.close();
    }
    return table.holds;
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** No two are alike. Few grow large and fill their tiles; many leave theirs half empty. */
async function sparks(tab: Tab, aSide: number): Promise<void> {
  const [builder, random] = [new CellsBuilder(), seededRandom(aSide)];
  const apart = Math.floor(48_000 / aSide);
  for (let spark = 0; spark < aSide ** 2; spark++) {
    const [x, y] = [spark % aSide, Math.floor(spark / aSide)].map(
      (at) => at * apart + Math.floor(random() * 32),
    );
    for (let cell = 0; cell < 25; cell++) {
      if (random() < 0.4) builder.set(x! + (cell % 5), y! + Math.floor(cell / 5));
    }
  }
  const pattern = createPattern({ cells: builder.build(), ...parseRulestring('B2/S') });
  await tab.call('read', writePattern(pattern, 'rle'));
  await tab.petri.inApp((app) => app.board.showWorld());

  const toggle = (): Promise<unknown> =>
    tab.call('apply', { type: 'toggle', at: { x: 9n, y: 9n } });
  const name = `${(aSide ** 2).toLocaleString('en')} Seeds sparks`;
  await tab.measure(`${name}, run to the budget`, async () => {
    await tab.call('apply', { type: 'speed', speed: Infinity });
    await tab.call('apply', { type: 'play' });
    const deadline = performance.now() + LONGEST_RUN_MS;
    while (await tab.isRunning()) {
      if (performance.now() > deadline) throw new Error('the budget did not stop the world');
      await toggle();
      // It may have stopped just before the edit, which then holds the clock until Play.
      if (!(await tab.isRunning())) break;
      await tab.call('apply', { type: 'undo' });
      await tab.call('apply', { type: 'play' });
      await sleep(EDIT_EVERY_MS);
    }
    await tab.call('save');
  });
  await tab.measure('  then played again', async () => {
    await tab.call('apply', { type: 'play' });
    await tab.petri.page.getByText(`budget of ${BUDGET_MB} MB`).waitFor();
    while (await tab.isRunning()) await sleep(100);
  });
  await tab.measure('  then edited', toggle);
  await tab.measure('  then a part copied, stamped, and that undone', () =>
    tab.petri.inApp(async ({ board: { bridge } }) => {
      const box = { x: 0n, y: 0n, width: 40n, height: 40n };
      const cells = await bridge.call('cellsIn', box);
      await bridge.call('apply', { type: 'place', cells: { ...cells, x: 7n }, clear: box });
      await bridge.call('apply', { type: 'undo' });
    }),
  );
  await tab.measure('  then saved', () => tab.call('save'));
  const before = await tab.census();
  await tab.reopen();
  await tab.measure('  reopened in a new tab', () => sleep(1000));
  if ((await tab.census()) !== before) throw new Error('the world did not come back whole');
  await tab.measure('  then exported', () => tab.exportAll());
}

async function soups(tab: Tab): Promise<void> {
  await tab.petri.newWorld('Wrapping', SOUP_SIDE);
  await tab.petri.press('Random', 'Step');
  await tab.call('save');
  const { openId } = (await tab.call('listWorlds')) as { openId: string };
  for (let made = 1; made < EXPORTED_WORLDS; made++) await tab.call('duplicateWorld', openId);
  await tab.reopen();
  await tab.measure(`  ${EXPORTED_WORLDS} of them, exported`, () => tab.exportAll());
  await tab.reopen();
  await tab.measure('  one as an SVG of the largest size', async () => {
    await tab.call('beginPicture', { format: 'svg', size: SOUP_SIDE, theme: 'dark' });
    while (typeof (await tab.call('continuePicture')) === 'number');
  });
}

/** The app in a process of its own, whose peak only ever rises. */
class Tab {
  private constructor(
    public petri: PetriPage,
    private readonly idleMb: number,
    private readonly table: Table,
  ) {}

  static async in(context: BrowserContext, url: string, table: Table): Promise<Tab> {
    // tsx names inner functions through `__name`, in code that is sent to the page too.
    await context.addInitScript('delete Navigator.prototype.serviceWorker; __name = (f) => f');
    // No script of ours runs in a worker before its own.
    await context.route(/assets\/main-.*\.js$/, async (route) => {
      const response = await route.fetch();
      const device = `Object.defineProperty(navigator, 'deviceMemory', { value: ${DEVICE_GB} });`;
      await route.fulfill({ response, body: device + (await response.text()) });
    });
    const petri = await PetriPage.open(await context.newPage(), url);
    await sleep(1000);
    return new Tab(petri, await rendererMb(context.browser()!, 'VmRSS'), table);
  }

  call(...request: unknown[]): Promise<unknown> {
    return this.petri.inApp((app, request) => app.board.bridge.call(...request), request);
  }

  isRunning(): Promise<boolean> {
    return this.petri.inApp(({ board }) => board.status.value.running);
  }

  census(): Promise<string> {
    return this.petri.inApp(({ board }) => {
      const { generation, population } = board.status.value;
      return `${generation}, ${population}`;
    });
  }

  /** As a user does, by way of My worlds and its thumbnails. */
  async exportAll(): Promise<void> {
    const download = this.petri.page.waitForEvent('download', { timeout: 200_000 });
    await this.petri.press('Menu', 'My worlds', 'Export all');
    await (await download).delete();
  }

  async reopen(): Promise<void> {
    const { page } = this.petri;
    const url = page.url();
    await page.close();
    const next = await page.context().newPage();
    await next.goto(url);
    await next.locator('main[aria-busy=false]').waitFor({ state: 'attached', timeout: 120_000 });
    this.petri = Object.assign(new PetriPage(), { page: next });
  }

  /** Adds a row for a task, during which the page keeps asking the worker for a cell. */
  async measure(what: string, task: () => Promise<unknown>): Promise<void> {
    await this.petri.inApp((app) => {
      const probe = { done: false, longest: 0 };
      const asking = async (): Promise<number> => {
        do {
          const asked = performance.now();
          await app.board.bridge.call('stateAt', { x: 0n, y: 0n });
          probe.longest = Math.max(probe.longest, performance.now() - asked);
          await new Promise((resolve) => setTimeout(resolve, 10));
        } while (!probe.done);
        return probe.longest;
      };
      app.probe = Object.assign(probe, { result: asking() });
    });
    await task();
    const waitMs = await this.petri.inApp(({ probe }) => ((probe.done = true), probe.result));
    const peak = (await rendererMb(this.petri.page.context().browser()!, 'VmHWM')) - this.idleMb;
    this.table.add({
      What: what,
      'Peak, MB': peak.toFixed(0),
      [`At most ${MOST_BUDGETS}×`]: peak <= MOST_BUDGETS * BUDGET_MB,
      'Longest wait, ms': waitMs.toFixed(0),
      [`Under ${LONGEST_WAIT_MS}`]: waitMs < LONGEST_WAIT_MS,
    });
  }
}

/** Of the largest renderer but the browser's own: a spare one may be waiting beside the tab's. */
async function rendererMb(browser: Browser, field: 'VmRSS' | 'VmHWM'): Promise<number> {
  const cdp = await browser.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  await cdp.detach();
  const read = (id: number, file: string): string => readFileSync(`/proc/${id}/${file}`, 'utf8');
  const sizes = processInfo
    .filter(({ type, id }) => type === 'renderer' && !read(id, 'cmdline').includes('webui'))
    .map(({ id }) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(id, 'status'))![1]));
  return Math.max(...sizes) / 1024;
}
