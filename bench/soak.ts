import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { PLAY } from '../tests/e2e/shake/habits.ts';
import { RandomUser } from '../tests/e2e/shake/random-user.ts';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { report, type Figure } from './figures.ts';
import { weighHeaps, type Heaps } from './heaps.ts';

const SEED = 1970;
const MINUTES = 10;
/** Until then the app is still loading its parts, and V8 compiling them. */
const WARM_MINUTES = 3;

/** Has the random user play in one page for ten minutes, and says if its memory stayed flat. */
export async function benchSoak(): Promise<boolean> {
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    console.log(`Random play in Chromium ${browser.version()}, weighed after each minute`);
    const page = await browser.newPage({ ...PHONE, reducedMotion: 'reduce' });
    // tsx names inner functions through this, in code that is sent to the page too.
    await page.addInitScript('window.__name = (named) => named');
    const user = await RandomUser.at(await PetriPage.open(page, server.url), SEED);
    const weights: Heaps[] = [];
    for (let minute = 1; minute <= MINUTES; minute++) {
      const end = performance.now() + 60_000;
      while (performance.now() < end) await user.act(PLAY);
      await startAfresh(user);
      const heaps = await weighHeaps(page);
      weights.push(heaps);
      console.log(
        `${String(minute).padStart(2)}: ${user.diary.length} moves, page ${heaps.page.toFixed(1)} MB,`,
        `workers ${heaps.workers.toFixed(1)} MB, ${heaps.nodes} nodes, ${heaps.listeners} listeners`,
      );
    }
    return report(growth(weights[WARM_MINUTES - 1]!, weights.at(-1)!));
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** A world and its undo history rightly take memory, so each weighing is of the same small one. */
async function startAfresh(user: RandomUser): Promise<void> {
  await user.ownWorld();
  await user.inApp(async (app) => {
    app.enter(undefined);
    await app.bridge.call('read', 'x = 3, y = 3\nbo$2bo$3o!');
    await app.bridge.call('openWorld', (await app.bridge.call('listWorlds')).openId);
    await app.behold();
  });
  await sleep(1000);
}

function growth(warm: Heaps, last: Heaps): Figure[] {
  const figure = (of: keyof Heaps, unit: string, limit: number): Figure => ({
    name: `${of}: growth from minute ${WARM_MINUTES} to ${MINUTES}`,
    value: last[of] - warm[of],
    unit,
    target: ['under', limit],
  });
  return [
    figure('page', 'MB', 3),
    figure('workers', 'MB', 5),
    figure('nodes', '', 500),
    figure('listeners', '', 100),
  ];
}
