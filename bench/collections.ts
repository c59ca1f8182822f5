import { readFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { manyPatterns, zipOf } from '../tests/support/collection.ts';
import { median, report, under, type Figure } from './figures.ts';

const PATTERNS = 8500;
const FRAMES = 300;
const PIXELS_A_FRAME = 40;

/** Adds 8,500 different patterns, or the zip that PETRI_COLLECTION names, and browses them. */
export async function benchCollections(): Promise<boolean> {
  const path = process.env.PETRI_COLLECTION;
  const zip = path ? readFileSync(path) : zipOf(manyPatterns(PATTERNS, ['rle']));
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const page = await browser.newPage(PHONE);
    page.setDefaultTimeout(240_000);
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    const figures = await measure(await PetriPage.open(page, server.url), page, zip);
    return report('A collection in Chromium, 390×844. Work is the page’s CPU time.', figures);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function measure(petri: PetriPage, page: Page, zip: Uint8Array): Promise<Figure[]> {
  const { cdp } = petri.hand;
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const workSoFar = async (): Promise<number> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const timed = async (task: () => Promise<unknown>): Promise<{ ms: number; work: number }> => {
    const [work, start] = [await workSoFar(), performance.now()];
    await task();
    return { ms: performance.now() - start, work: (await workSoFar()) - work };
  };
  const scrollFrom = async (share: number): Promise<number> => {
    const { work } = await timed(() =>
      page.locator('.content').evaluate(scroll, { share, FRAMES, PIXELS_A_FRAME }),
    );
    return work / FRAMES;
  };

  await petri.press('Patterns');
  await page.getByRole('listitem').first().waitFor();
  const alone = await scrollFrom(0);
  await petri.press('Close');
  const adding = await timed(async () => {
    await petri.openFile('many.zip', zip);
    await page.locator('.news').waitFor();
  });
  const listing = await timed(async () => {
    await petri.press('Browse many.zip');
    await page.locator('petri-preview').first().waitFor();
  });
  const among = await scrollFrom(0.5);
  const rows = await page.locator('li').count();
  const searches: number[] = [];
  for (const query of ['g', 'guns', 'glidr', 'p30 gun', 'hickerson', 'zzzzz', 'eater']) {
    const { work } = await timed(() => page.locator('input[type=search]').evaluate(type, query));
    searches.push(work);
  }
  return [
    { name: 'adding it', value: adding.ms / 1000, unit: 's' },
    { name: 'from Browse to its rows', value: listing.ms, unit: 'ms' },
    under(16, 'ms', 'work in a frame of scrolling through it', among),
    { name: '  the same, in the library alone', value: alone, unit: 'ms' },
    under(50, '', 'rows that are then in the page', rows),
    under(100, 'ms', 'work for a search, median', median(searches)),
    { name: '  the slowest', value: Math.max(...searches), unit: 'ms' },
  ];
}

async function scroll(scroller: Element, { share, FRAMES, PIXELS_A_FRAME }): Promise<void> {
  scroller.scrollTop = scroller.scrollHeight * share;
  for (let frame = 0; frame < FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    scroller.scrollTop += PIXELS_A_FRAME;
  }
}

async function type(input: HTMLInputElement, query: string): Promise<void> {
  input.value = query;
  input.dispatchEvent(new Event('input'));
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}
