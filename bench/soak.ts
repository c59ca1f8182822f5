import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { PLAY } from '../tests/e2e/shake/habits.ts';
import { RandomUser } from '../tests/e2e/shake/random-user.ts';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { PetriPage } from '../tests/e2e/support/petri-page.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { report, under, type Figure } from './figures.ts';
import { weighHeaps, type Heaps } from './heaps.ts';
import { Table } from './table.ts';

const SEED = 1970;
const MINUTES = 10;
/**
 * A leak raises the floor. Single weighings swing: Chromium holds on to the last closed sheet that
 * was typed or pressed in, and an analysis worker to its last pattern. In the first minutes the app is
 * still loading its parts.
 */
const EARLY = [3, 4, 5];
const LATE = [8, 9, 10];

/** Has the random user play in one page for ten minutes, and says if its memory stayed flat. */
export async function benchSoak(): Promise<boolean> {
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const table = new Table(`Random play in Chromium ${browser.version()}, minute by minute`);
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
      table.add({
        Minute: minute,
        Moves: user.diary.length,
        'Page, MB': heaps.page.toFixed(1),
        'Workers, MB': heaps.workers.toFixed(1),
        Nodes: heaps.nodes,
        Listeners: heaps.listeners,
      });
    }
    const title = `Growth of the least weight, from minutes ${EARLY.join(', ')} to ${LATE.join(', ')}`;
    return report(title, growth(weights));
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
    await app.board.bridge.call('read', 'x = 3, y = 3\nbo$2bo$3o!');
    await app.board.bridge.call('openWorld', (await app.board.bridge.call('listWorlds')).openId);
    await app.board.showWorld();
  });
  // Idle workers end after ten seconds.
  await sleep(12_000);
}

function growth(weights: readonly Heaps[]): Figure[] {
  const figure = (of: keyof Heaps, unit: string, limit: number): Figure => {
    const least = (minutes: number[]): number =>
      Math.min(...minutes.map((minute) => weights[minute - 1]![of]));
    return under(limit, unit, of, least(LATE) - least(EARLY));
  };
  return [
    figure('page', 'MB', 3),
    figure('workers', 'MB', 5),
    figure('nodes', '', 500),
    figure('listeners', '', 100),
  ];
}
