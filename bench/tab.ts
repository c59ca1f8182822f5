import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext } from '@playwright/test';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';

/** The app in a process of its own, whose peak only ever rises. */
export class Tab {
  private constructor(
    public petri: PetriPage,
    private readonly idleMb: number,
  ) {}

  static async in(context: BrowserContext, url: string, deviceGb: number): Promise<Tab> {
    // tsx names inner functions through `__name`, in code that is sent to the page too.
    await context.addInitScript('delete Navigator.prototype.serviceWorker; __name = (f) => f');
    // No script of ours runs in a worker before its own.
    await context.route(/assets\/main-.*\.js$/, async (route) => {
      const response = await route.fetch();
      const device = `Object.defineProperty(navigator, 'deviceMemory', { value: ${deviceGb} });`;
      await route.fulfill({ response, body: device + (await response.text()) });
    });
    const petri = await PetriPage.open(await context.newPage(), url);
    await sleep(1000);
    return new Tab(petri, (await largestRenderer(context.browser()!, 'VmRSS')).mb);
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

  async saveAs(format: string): Promise<void> {
    const download = this.petri.page.waitForEvent('download', { timeout: 200_000 });
    await this.petri.press('Menu', /^Share/, /^Save a file/, new RegExp(`^${format}`));
    await (await download).delete();
  }

  async reopen(): Promise<void> {
    const { page } = this.petri;
    const url = page.url();
    const { id } = await largestRenderer(page.context().browser()!, 'VmHWM');
    await page.close();
    // Or its peak could be taken for the next tab's.
    for (let tries = 0; tries < 100 && existsSync(`/proc/${id}`); tries++) await sleep(100);
    const next = await page.context().newPage();
    await next.goto(url);
    await next.locator('main[aria-busy=false]').waitFor({ state: 'attached', timeout: 120_000 });
    this.petri = Object.assign(new PetriPage(), { page: next });
  }

  /** During the task the page keeps asking the worker for a cell. The peak is above the idle tab. */
  async measure(task: () => Promise<unknown>): Promise<{ peakMb: number; waitMs: number }> {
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
    const peak = await largestRenderer(this.petri.page.context().browser()!, 'VmHWM');
    return { peakMb: peak.mb - this.idleMb, waitMs };
  }
}

/** The browser's own is left out, and a spare one may be waiting beside the tab's. */
async function largestRenderer(
  browser: Browser,
  field: 'VmRSS' | 'VmHWM',
): Promise<{ id: number; mb: number }> {
  const cdp = await browser.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  await cdp.detach();
  const read = (id: number, file: string): string => readFileSync(`/proc/${id}/${file}`, 'utf8');
  const mbOf = (id: number): number =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(id, 'status'))![1]) / 1024;
  return processInfo
    .filter(({ type, id }) => type === 'renderer' && !read(id, 'cmdline').includes('webui'))
    .map(({ id }) => ({ id, mb: mbOf(id) }))
    .reduce((largest, other) => (other.mb > largest.mb ? other : largest));
}
