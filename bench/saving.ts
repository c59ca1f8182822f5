import { chromium, type Browser } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { atLeast, median, report, under, type Figure } from './figures.ts';

const SIDE = 4096;
const TRIALS = 3;

/** Measures the journal on the largest board, and says whether all targets hold. */
export async function benchSaving(): Promise<boolean> {
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const petri = await openPage(browser, server.url);
    await petri.newWorld('Wrapping', SIDE);
    await petri.press('Random', 'Step');
    await petri.page.waitForFunction(
      () => document.querySelector('petri-app').app.board.status.value.generation > 0n,
    );
    await petri.inApp((app) => app.board.bridge.call('save'));
    const figures = await tapsBeforeReloads(petri);
    return report(`Saving a ${SIDE}² soup, in Chromium ${browser.version()}`, figures);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function openPage(browser: Browser, url: string): Promise<PetriPage> {
  const page = await browser.newPage(PHONE);
  await page.addInitScript('delete Navigator.prototype.serviceWorker');
  return PetriPage.open(page, url);
}

async function tapsBeforeReloads(petri: PetriPage): Promise<Figure[]> {
  const costs: number[] = [];
  let kept = 0;
  for (let trial = 0n; trial < TRIALS; trial++) {
    const at = { x: trial, y: 0n };
    const state = (): Promise<number> =>
      petri.inApp((app, at) => app.board.bridge.call('stateAt', at), at);
    const before = await state();
    const reloaded = petri.page.waitForEvent('load');
    const cost = await petri.inApp((app, at) => {
      const began = performance.now();
      void app.board.apply({ type: 'toggle', at });
      setTimeout(() => location.reload());
      return performance.now() - began;
    }, at);
    costs.push(cost);
    await reloaded;
    await petri.ready();
    if ((await state()) !== before) kept++;
  }
  return [
    atLeast(TRIALS, `of ${TRIALS}`, 'taps kept through an immediate reload', kept),
    under(5, 'ms', 'sending a tap and noting it', median(costs)),
  ];
}
