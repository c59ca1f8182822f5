import { readFileSync, writeFileSync } from 'node:fs';
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved, saves } from './support/saves.ts';

const names = (page) => page.locator('petri-world-card b');

const inWorker = (petri, task) => petri.page.workers()[0].evaluate(task);

const fillStorage = (petri) =>
  inWorker(petri, () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });

async function tap(petri, x, y) {
  await petri.hand.tap(await petri.middleOf(x, y));
}

async function apply(petri, ...commands) {
  for (const command of commands) {
    await petri.inApp((app, command) => app.board.apply(command), command);
  }
}

async function importFile(petri, file) {
  const picker = petri.page.waitForEvent('filechooser');
  await petri.press('Import');
  await (await picker).setFiles(file);
}

async function exportFile(petri) {
  const download = petri.page.waitForEvent('download');
  await petri.press('Export all');
  return (await download).path();
}

test('a tap that a busy worker never came to is there after a reload', async ({ blank, page }) => {
  await saved(blank);
  const place = await blank.middleOf(2, 1);
  const blocked = page.waitForEvent('console');
  await inWorker(blank, () => {
    setTimeout(() => {
      console.log('busy');
      for (;;);
    });
  });
  await blocked;
  await blank.hand.tap(place);
  await blank.reload();
  await blank.expectCells('2,1');
  expect(await saves(page)).toHaveLength(1);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('journal');
});

test('a new world’s first edit and a step outlast a reload, with no save', async ({ petri }) => {
  await fillStorage(petri);
  await petri.newWorld();
  await apply(petri, ...[0n, 1n, 2n].map((x) => ({ type: 'toggle', at: { x, y: 0n } })));
  await apply(petri, { type: 'step' });
  await petri.reload();
  await petri.expectCells('1,-1', '1,0', '1,1');
});

test('edits outlast a tab that is closed before it saves', async ({ blank, context, server }) => {
  await tap(blank, 0, 0);
  await blank.expectCells('0,0');
  await saved(blank);
  await fillStorage(blank);
  await blank.press('Undo');
  await tap(blank, 3, 0);
  await blank.expectCells('3,0');
  await blank.page.close();
  const next = await PetriPage.open(await context.newPage(), server.url);
  await next.expectCells('3,0');
});

test('unsaved edits to a world that another tab has changed come back as a copy', async ({
  blank: first,
  context,
  server,
}) => {
  await saved(first);
  const second = await PetriPage.open(await context.newPage(), server.url);
  await apply(first, { type: 'toggle', at: { x: 1n, y: 0n } });
  await saved(first);
  await fillStorage(second);
  await apply(second, { type: 'toggle', at: { x: 2n, y: 0n } });
  await second.reload();
  await second.expectCells('2,0');
  await first.page.bringToFront();
  await first.reload();
  await first.expectCells('1,0');
});

test('a world that cannot be saved waits in My worlds, and is exported', async ({
  blank,
  page,
}) => {
  await saved(blank);
  await fillStorage(blank);
  await tap(blank, 1, 0);
  await blank.openFile('glider.rle', GLIDER_RLE);
  await expect(page.getByText(/could not be saved.*only until this page is closed/)).toBeVisible();
  await blank.press('Menu', 'My worlds');
  const { worlds } = JSON.parse(readFileSync(await exportFile(blank), 'utf8'));
  expect(worlds.map(({ timeline }) => timeline?.edits[0].cells)).toEqual([undefined, '1,0,1']);
  await expect(blank.button(/Glider.*Not saved/)).toBeVisible();
  await blank.press(/Untitled.*Not saved/);
  await blank.expectCells('1,0');
});

test('a stray Clear can be undone after a reload', async ({ blank }) => {
  await tap(blank, 1, 0);
  await blank.expectCells('1,0');
  await blank.press('Clear');
  await blank.expectCells();
  await blank.reload();
  await blank.press('Undo');
  await blank.expectCells('1,0');
});

test('a drawing and a later edit outlast a copy, an export and a deletion', async ({
  blank: petri,
  page,
}) => {
  const toggle = (x) => ({ type: 'toggle', at: { x, y: 0n } });
  const goTo = async (generation) => {
    await apply(petri, { type: 'goTo', generation });
    await petri.expectCount('Generation', Number(generation));
  };
  await apply(petri, toggle(0n));
  await goTo(9n);
  await apply(petri, toggle(5n));
  await goTo(4n);
  await petri.press('Menu', 'My worlds', 'More for Untitled', 'Duplicate');
  await petri.press('More for Untitled', 'Delete', 'More for Untitled (copy)', 'Rename');
  await page.getByLabel('Name').fill('Mine');
  await petri.press('Save');
  const file = await exportFile(petri);
  await petri.press('More for Mine', 'Delete');
  await importFile(petri, file);
  await petri.press(/^Mine/);
  await petri.expectCount('Generation', 4);
  await goTo(0n);
  await petri.expectCells('0,0');
  await goTo(9n);
  await petri.expectCells('5,0');
});

test('a backup of more than 128 MB restores, but for its one bad world', async ({
  petri,
  page,
}, info) => {
  const backup = JSON.parse(readFileSync('tests/storage/worlds-version-1.json', 'utf8'));
  const [world] = backup.worlds;
  // Weight that is quick to read, and is not kept.
  const padding = 'x'.repeat(45 * 2 ** 20);
  const bad = { ...world, pattern: { ...world.pattern, rule: 'B9' } };
  backup.worlds = [world, bad, world].map((each, id) => ({ ...each, id: `w${id}`, padding }));
  writeFileSync(info.outputPath('large.json'), JSON.stringify(backup));
  await petri.press('Menu', 'My worlds');
  await importFile(petri, info.outputPath('large.json'));
  await expect(page.getByText('Imported 2 worlds.')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('alert')).toHaveText(/world 2 was left out: .*B9/);
  await expect(names(page)).toHaveCount(3);
});
