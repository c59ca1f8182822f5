import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { pair } from '../tests/e2e/support/hand.ts';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { installProbe } from './app-probe.ts';
import { atLeast, median, report, under, type Figure } from './figures.ts';
import { filesBeforeFirstFrame } from './first-frame.ts';

const MIDDLE = [195, 400];
const GESTURE_MS = 4000;
const REST_MS = 4000;
const TRIALS = 7;

/** In milliseconds: until the user sees an answer, and until that is the worker's frame. */
interface Delay {
  readonly seen: number;
  readonly painted: number;
}

/** Measures the built app on a phone-sized screen, prints a table, and says if all targets hold. */
export async function benchApp(): Promise<boolean> {
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const title =
      `The app in Chromium ${browser.version()}, 390×844 at 3×, on a 2048² soup.\n` +
      'Stressed is unthrottled, with the page slowed 4×. Delays are medians.';
    return report(title, await measure(browser, server.url));
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function measure(browser: Browser, url: string): Promise<Figure[]> {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 3 });
  // The service worker is registered only after the first frame, and is no part of these figures.
  await page.addInitScript('delete Navigator.prototype.serviceWorker');
  const { opened: petri, kilobytes } = await filesBeforeFirstFrame(page, () =>
    PetriPage.open(page, url, { newcomer: true }),
  );
  const figures = [
    under(100, 'KB gzipped', 'script and WebAssembly before the first frame', kilobytes),
  ];

  await petri.press('Dismiss', 'Looks', 'Plain');
  await petri.newWorld('Wrapping', 2048);
  await petri.inApp(installProbe);
  await petri.hand.cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  figures.push(...(await duringGesture(petri, 'stressed, whole board')));
  for (const spread of [4, 4, 4, 2]) await pinchOnce(petri, spread);
  figures.push(...(await duringGesture(petri, 'stressed, close up')));

  figures.push(...(await delays(petri, 'stressed')));

  await petri.hand.cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await petri.inApp((app) => app.board.apply({ type: 'speed', speed: 15 }));
  figures.push(...(await delays(petri, 'at 15 a second')));
  await petri.press('Pause');
  return [...figures, await cpuAtRest(browser)];
}

/** Pans, pinches and turns at once over a fresh 2048² soup that runs unthrottled. */
async function duringGesture(petri: PetriPage, scene: string): Promise<Figure[]> {
  await petri.press('Random');
  await petri.inApp(async (app) => {
    app.tray.value = undefined;
    await app.board.apply({ type: 'speed', speed: Infinity });
    await app.board.apply({ type: 'play' });
  });
  await petri.hand.down(pair(MIDDLE, 60, 0));
  await petri.inApp((app) => app.probe.reset());
  const start = performance.now();
  for (let part = 0; part < 1; part = (performance.now() - start) / GESTURE_MS) {
    const wave = Math.sin(part * 2 * Math.PI);
    await petri.hand.move(pair([195, 400 + 80 * wave], 60 + 20 * wave, 60 * wave));
  }
  const { longestTask, framesASecond } = await petri.inApp((app) => app.probe.read());
  await petri.hand.up();
  await petri.settled();
  return [
    under(50, 'ms', `${scene}: longest task in a gesture`, longestTask),
    atLeast(30, 'a second', `${scene}: fresh frames in a gesture`, framesASecond),
  ];
}

async function delays(petri: PetriPage, scene: string): Promise<Figure[]> {
  const pinch = (trial: number) => pinchOnce(petri, trial % 2 ? 0.8 : 1.25);
  const sharp = await medianDelay(petri, 'setViewport', pinch);
  const tap = await medianDelay(petri, 'apply', (trial) => petri.hand.tap([60 + 30 * trial, 400]));
  return [
    under(100, 'ms', `${scene}: pinch’s end to a sharp picture`, sharp.painted),
    under(50, 'ms', `${scene}: tap to screen`, tap.seen),
    under(100, 'ms', `${scene}: tap to the worker’s own picture of it`, tap.painted),
  ];
}

async function pinchOnce(petri: PetriPage, spread: number): Promise<void> {
  await petri.hand.pinch(MIDDLE, { spread, radius: 40 });
  await petri.hand.up();
}

async function medianDelay(
  petri: PetriPage,
  request: 'setViewport' | 'apply',
  gesture: (trial: number) => Promise<void>,
): Promise<Delay> {
  const delays: Delay[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    await petri.inApp((app, request) => app.probe.expect(request), request);
    await gesture(trial);
    delays.push(await petri.inApp((app) => app.probe.delay));
    // A tap holds the clock for a second, and the next one should meet a busy worker again.
    if (request === 'apply') await sleep(1200);
  }
  return {
    seen: median(delays.map(({ seen }) => seen)),
    painted: median(delays.map(({ painted }) => painted)),
  };
}

async function cpuAtRest(browser: Browser): Promise<Figure> {
  const cdp = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<number> => {
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    const pages = processInfo.filter(({ type }) => type === 'renderer');
    return pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  // Time for the last save, and for the garbage of the run to be collected.
  await sleep(10_000);
  const before = await seconds();
  await sleep(REST_MS);
  const value = (100 * ((await seconds()) - before)) / (REST_MS / 1000);
  return under(1, '% of a core', 'paused: page and worker', value);
}
