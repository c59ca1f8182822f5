import { chromium, type Browser, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { serveOtherSite } from '../tests/e2e/support/other-site.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { atLeast, report, under, type Figure } from './figures.ts';
import { filesBeforeFirstFrame } from './first-frame.ts';

const GLIDER = 'bo$2bo$3o!';
const GUN = '<petri-life autoplay pattern="gosper-glider-gun"></petri-life>';
const SCROLL_MS = 8000;

const FIRST_FRAMES = {
  'a glider, with autoplay': `<petri-life autoplay>${GLIDER}</petri-life>`,
  'in WireWorld': '<petri-life rule="WireWorld">BA6C!</petri-life>',
  'with a script': `<petri-life>#C [[ AUTOSTART LABEL 0 0 24 "A" ]]\n${GLIDER}</petri-life>`,
  'from the library': '<petri-life pattern="acorn"></petri-life>',
};

type Visit = (page: Page, html: string) => Promise<unknown>;

/** Measures `<petri-life>` on a page of another origin, prints a table, and says if all targets hold. */
export async function benchElement(): Promise<boolean> {
  const [server, site] = await Promise.all([servePetri(), serveOtherSite()]);
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const visit: Visit = (page, html) => {
    site.body = `<script type="module" src="${server.url}petri-life.js"></script>${html}`;
    return page.goto(site.url);
  };
  try {
    const figures: Figure[] = [];
    for (const [name, html] of Object.entries(FIRST_FRAMES)) {
      const page = await browser.newPage(PHONE);
      const { kilobytes } = await filesBeforeFirstFrame(page, () => visit(page, html));
      figures.push(under(70, 'KB gzipped', `before the first frame: ${name}`, kilobytes));
      await page.close();
    }
    const plain = await scroll(browser, visit, '<div style="height: 360px">Text</div>');
    const fifty = await scroll(browser, visit, GUN);
    return report(`The element in Chromium ${browser.version()}, 390×844 at 2×.`, [
      ...figures,
      under(50, 'ms', 'scrolling past fifty: longest task', fifty.longestTask),
      under(16, 'ms', 'the same: the page’s CPU time in a refresh', fifty.workMs / fifty.refreshes),
      atLeast(
        0.9,
        '×',
        'the same: refreshes, beside a plain page',
        fifty.refreshes / plain.refreshes,
      ),
    ]);
  } finally {
    await browser.close();
    await Promise.all([server.stop(), site.stop()]);
  }
}

interface Scroll {
  readonly longestTask: number;
  readonly refreshes: number;
  readonly workMs: number;
}

/** From the top of a page of fifty such things to its end, a little in each refresh. */
async function scroll(browser: Browser, visit: Visit, html: string): Promise<Scroll> {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
  await visit(page, html.repeat(50));
  await page.waitForLoadState('networkidle');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const measured = await page.evaluate(async (duration) => {
    let [longestTask, refreshes] = [0, 0];
    new PerformanceObserver((list) => {
      for (const task of list.getEntries()) longestTask = Math.max(longestTask, task.duration);
    }).observe({ type: 'longtask' });
    const [start, distance] = [performance.now(), document.body.scrollHeight - innerHeight];
    for (let part = 0; part < 1; part = (performance.now() - start) / duration) {
      scrollTo(0, part * distance);
      await new Promise(requestAnimationFrame);
      refreshes++;
    }
    return { longestTask, refreshes };
  }, SCROLL_MS);
  const { metrics } = await cdp.send('Performance.getMetrics');
  await page.close();
  return { ...measured, workMs: 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value };
}
