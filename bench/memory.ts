import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { CellsBuilder } from '../src/core/cells/cells-builder.ts';
import { seededRandom } from '../src/core/cells/soup.ts';
import type { Box } from '../src/core/geometry/box.ts';
import { createPattern } from '../src/core/pattern.ts';
import { parseRule, parseRulestring } from '../src/core/rules/rule-notation.ts';
import { writePattern } from '../src/formats/write.ts';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser.ts';
import { servePetri } from '../tests/e2e/support/serve.ts';
import { Tab } from './tab.ts';
import { Table } from './table.ts';

/** A device of 4 GB has the budget that a device of unknown memory has too. */
const BUDGET_MB = 256;
const LARGEST_BUDGET_MB = 512;
const MB_A_GIGABYTE = 64;
const MOST_BUDGETS = 1.5;
const LONGEST_WAIT_MS = 100;

/** A running world is edited this often, and the edit undone. */
const EDIT_EVERY_MS = 1500;
const LONGEST_RUN_MS = 100_000;
const HASHLIFE_RUN_MS = 12_000;

const SOUP_SIDE = 4096;
const EXPORTED_WORLDS = 48;

/** Adds a row. A task that loads the whole world has no target for its wait. */
type Measure = (what: string, task: () => Promise<unknown>, loads?: 'loads') => Promise<void>;
type Scenario = (tab: Tab, measure: Measure) => Promise<void>;

const SCENARIOS: readonly [budgetMb: number, Scenario][] = [
  [BUDGET_MB, (...given) => sparks(200, ...given)],
  [BUDGET_MB, (...given) => sparks(60, ...given)],
  [BUDGET_MB, soups],
  [LARGEST_BUDGET_MB, chaosOnHashLife],
];

/** The renderer process's peak above an idle tab. Only Linux tells it. */
export async function benchMemory(): Promise<boolean> {
  const server = await servePetri();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const table = new Table(`At the budget, in Chromium ${browser.version()}`);
    for (const [budgetMb, scenario] of SCENARIOS) {
      const context = await browser.newContext(PHONE);
      const tab = await Tab.in(context, server.url, budgetMb / MB_A_GIGABYTE);
      await scenario(tab, async (what, task, loads) => {
        const { peakMb, waitMs } = await tab.measure(task);
        table.add({
          What: what,
          'Budget, MB': `${budgetMb}`,
          'Peak, MB': peakMb.toFixed(0),
          [`At most ${MOST_BUDGETS}×`]: peakMb <= MOST_BUDGETS * budgetMb,
          'Longest wait, ms': waitMs.toFixed(0),
          [`Under ${LONGEST_WAIT_MS}`]: loads ? 'it loads' : waitMs < LONGEST_WAIT_MS,
        });
      });
      await context.close();
    }
    return table.holds;
  } finally {
    await browser.close();
    await server.stop();
  }
}

const toggle = (tab: Tab): Promise<unknown> =>
  tab.call('apply', { type: 'toggle', at: { x: 9n, y: 9n } });

async function arriving(tab: Tab, type: string, times = 1): Promise<void> {
  for (let time = 0; time < times; time++) await tab.call('apply', { type });
  while (await tab.petri.inApp((app) => Boolean(app.board.status.value.timeline.seek))) {
    await sleep(50);
  }
}

async function exportPicture(tab: Tab, format: string, size: number, box?: Box): Promise<void> {
  await tab.call('beginPicture', { format, size, theme: 'dark', box });
  while (typeof (await tab.call('continuePicture')) === 'number');
}

/** Says whether the world stopped by itself within the time. */
async function runWithEdits(tab: Tab, ms: number): Promise<boolean> {
  await tab.call('apply', { type: 'speed', speed: Infinity });
  await tab.call('apply', { type: 'play' });
  const deadline = performance.now() + ms;
  while (await tab.isRunning()) {
    if (performance.now() > deadline) return false;
    await toggle(tab);
    // It may have stopped just before the edit, which then holds the clock until Play.
    if (!(await tab.isRunning())) break;
    await tab.call('apply', { type: 'undo' });
    await tab.call('apply', { type: 'play' });
    await sleep(EDIT_EVERY_MS);
  }
  return true;
}

/** No two are alike. Few grow large and fill their tiles; many leave theirs half empty. */
async function sparks(aSide: number, tab: Tab, measure: Measure): Promise<void> {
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

  const name = `${(aSide ** 2).toLocaleString('en')} Seeds sparks`;
  await measure(`${name}, run to the budget`, async () => {
    if (!(await runWithEdits(tab, LONGEST_RUN_MS))) throw new Error('the budget did not stop it');
    await tab.call('save');
  });
  await measure('  then played again', async () => {
    await tab.call('apply', { type: 'play' });
    await tab.petri.page.getByText(`budget of ${BUDGET_MB} MB`).waitFor();
    while (await tab.isRunning()) await sleep(100);
  });
  await measure('  then edited', () => toggle(tab));
  await measure('  then 1000² cells copied, stamped, and that undone', () =>
    tab.petri.inApp(async ({ board: { bridge } }) => {
      const box = { x: 0n, y: 0n, width: 1000n, height: 1000n };
      const cells = await bridge.call('cellsIn', box);
      await bridge.call('apply', { type: 'place', cells: { ...cells, x: 7n }, clear: box });
      await bridge.call('apply', { type: 'undo' });
    }),
  );
  await measure('  then saved', () => tab.call('save'));
  await measure('  then written as a Macrocell', () => tab.saveAs('Macrocell'));
  const before = await tab.census();
  await tab.reopen();
  await measure('  reopened in a new tab', () => sleep(1000));
  if ((await tab.census()) !== before) throw new Error('the world did not come back whole');
  await measure('  then exported', () => tab.exportAll());
  await tab.reopen();
  const { openId } = (await tab.call('listWorlds')) as { openId: string };
  await tab.call('duplicateWorld', openId);
  const { worlds } = (await tab.call('listWorlds')) as { worlds: { id: string }[] };
  const copy = worlds.find(({ id }) => id !== openId)!.id;
  const openInTurn = async (): Promise<void> => {
    for (const id of [copy, openId, copy, openId]) {
      await tab.call('openWorld', id);
      await sleep(EDIT_EVERY_MS);
    }
  };
  await measure('  reopened, and it and a copy opened in turn', openInTurn, 'loads');
  await tab.reopen();
  await measure('  reopened, and stepped back twice', () => arriving(tab, 'stepBack', 2), 'loads');
  const view = { x: 20_000n, y: 20_000n, width: 1000n, height: 2000n };
  await measure('  then a GIF of 1000×2000 cells', () => exportPicture(tab, 'gif', 640, view));
  await tab.call('save');
  await tab.reopen();
  await measure('  reopened, given a new rule, that undone and redone', async () => {
    await tab.call('apply', { type: 'reshape', rule: parseRule('B2/S8') });
    for (const type of ['undo', 'redo']) await tab.call('apply', { type });
  });
  await measure('  then stepped, in an engine for that rule', () => arriving(tab, 'step'));
  await measure('  then that rule undone', () => arriving(tab, 'undo'), 'loads');
}

async function soups(tab: Tab, measure: Measure): Promise<void> {
  await tab.petri.newWorld('Wrapping', SOUP_SIDE);
  await tab.petri.press('Random', 'Step');
  await tab.call('save');
  const { openId } = (await tab.call('listWorlds')) as { openId: string };
  for (let made = 1; made < EXPORTED_WORLDS; made++) await tab.call('duplicateWorld', openId);
  await tab.reopen();
  await measure(`  ${EXPORTED_WORLDS} of them, exported`, () => tab.exportAll());
  await tab.reopen();
  await measure('  one as an SVG of the largest size', () => exportPicture(tab, 'svg', SOUP_SIDE));
  await measure('  then as a GIF', () => exportPicture(tab, 'gif', 640));
}

/** Chaos makes its table grow again and again. */
async function chaosOnHashLife(tab: Tab, measure: Measure): Promise<void> {
  const near = { x: 0n, y: 0n, width: 2048n, height: 2048n };
  await tab.call('read', 'x = 0, y = 0, rule = B34/S34\no!');
  await tab.call('apply', { type: 'random', near, density: 0.5, seed: 1 });
  await tab.call('apply', { type: 'engine', choice: 'hashlife' });
  await tab.petri.inApp((app) => app.board.showWorld());
  await measure('A soup that never settles, on HashLife', () => runWithEdits(tab, HASHLIFE_RUN_MS));
}
