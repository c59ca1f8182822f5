import { readFileSync } from 'node:fs';
import { madeUpTally } from '../support/tallies.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

async function figure({ page }, name) {
  const shown = page.locator('dl > div', { hasText: name }).locator('dd');
  await expect(shown).toHaveText(/\d/);
  return Number((await shown.textContent()).replaceAll(',', ''));
}

async function searchSome(petri) {
  const before = await figure(petri, 'Soups');
  await expect.poll(() => figure(petri, 'Soups')).toBeGreaterThan(before);
}

/** The hauls of a backup, whose making waits for the last save. */
async function exportedGuides(petri) {
  await petri.press('Close', 'Menu', 'My worlds');
  const download = petri.page.waitForEvent('download');
  await petri.press('Export all');
  await petri.press('Close');
  return JSON.parse(readFileSync(await (await download).path(), 'utf8')).guides;
}

/** Hides a tab, now or as it makes a request of a worker, and notes any search that it then starts. */
async function hide({ page }, atRequest) {
  await page.evaluate((atRequest) => {
    const hideNow = () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.name === 'search' && document.hidden) window.searchedWhileHidden = true;
      postMessage.call(this, message);
      if (message.name !== atRequest) return;
      hideNow();
      this.addEventListener('message', () => (window.answeredWhileHidden = true));
    };
    if (!atRequest) hideNow();
  }, atRequest);
}

const backupOf = (guides) => JSON.stringify({ format: 'petri-worlds', version: 2, guides });

/** The cells in the dashed frame that have a pulsar's mirrors, as the soup may burn in a corner. */
async function framedCells(petri) {
  const frame = await petri.page.locator('rect.object').boundingBox();
  const { toScreen, toBoard } = await petri.view();
  const inside = (await petri.cells())
    .map((cell) => cell.split(',').map(Number))
    .filter(([x, y]) => {
      const [across, down] = toScreen([x + 0.5, y + 0.5]);
      const [right, bottom] = [frame.x + frame.width, frame.y + frame.height];
      return across > frame.x && across < right && down > frame.y && down < bottom;
    });
  const middle = toBoard([frame.x + frame.width / 2, frame.y + frame.height / 2]);
  const mirrored = (at, axis) => Math.round(2 * middle[axis]) - 1 - at;
  const has = (...cell) => inside.some((other) => `${other}` === `${cell}`);
  const cells = inside.filter(([x, y]) => has(mirrored(x, 0), y) && has(x, mirrored(y, 1)));
  return { frame, count: cells.length, cells };
}

test.describe('offline', () => {
  test.use({ installable: true });

  test('a search finds a pulsar, shows it in its soup, and keeps it', async ({ page }) => {
    const host = await servePetri();
    const petri = await PetriPage.open(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(host.stop);
    await petri.reload();

    await petri.press('Menu', 'Discover');
    await page.getByLabel('Show').selectOption('Oscillators');
    await expect(page.locator('.waiting', { hasText: 'Pulsar' })).toContainText('Not yet');
    await petri.press('Search');
    // One soup in 600 leaves a pulsar.
    await expect(petri.button(/^Pulsar/)).toBeVisible({ timeout: 90_000 });
    await petri.press('Pause');
    await petri.expectAccessible('Discover');

    await petri.press(/^Pulsar/);
    const caption = page.getByRole('status').filter({ hasText: 'Oscillator, period 3' });
    const [, generation] = /generation ([\d,]+)/.exec(await caption.textContent());
    await petri.expectCount('Generation', Number(generation.replaceAll(',', '')));
    await expect.poll(async () => (await framedCells(petri)).frame.width).toBeGreaterThan(160);
    const { frame, count, cells } = await framedCells(petri);
    expect([48, 56, 72]).toContain(count);
    expect(frame.x).toBeGreaterThan(0);
    expect(frame.x + frame.width).toBeLessThan(390);
    expect(frame.y + frame.height).toBeLessThan((await caption.boundingBox()).y);
    await petri.press('Step', 'Step', 'Step');
    await expect.poll(async () => (await framedCells(petri)).cells).toEqual(cells);

    await petri.press('Keep stamp');
    await expect(page.getByText('Pulsar is in Patterns now.')).toBeVisible();
    await petri.press('Share');
    const link = await page.getByLabel('The link holds').inputValue();
    const shared = await petri.cells();
    await petri.press('Close', 'Discover');
    await expect(petri.button(/^Pulsar/)).toBeInViewport();
    await petri.press('Close', 'My world');
    await petri.expectCount('Population', 36);

    await petri.reload();
    await petri.press('Menu', 'My worlds');
    await expect(page.locator('petri-world-card')).toHaveCount(1);
    await petri.press('Close', 'Menu', 'Discover');
    await page.getByLabel('Show').selectOption('Oscillators');
    await expect(petri.button(/^Pulsar/)).toBeVisible();

    await petri.press('Longest lives');
    const longest = petri.button(/generations Soup/).first();
    const lifespan = parseInt((await longest.textContent()).replaceAll(',', ''));
    await longest.click();
    await petri.expectCount('Generation', lifespan);

    await page.goto(link);
    await petri.expectCells(...shared);
  });
});

test('two tabs, a hidden one, a reload and an import count each soup once', async ({
  petri,
  page,
  context,
  server,
}) => {
  const other = await PetriPage.open(await context.newPage(), server.url);
  for (const tab of [petri, other]) await tab.press('Menu', 'Discover', 'Search');
  for (const tab of [petri, other]) await searchSome(tab);

  await hide(other);
  await petri.press('Close');
  await expect(page.getByText(/^Discover is searching/)).toBeVisible();
  await petri.reload();
  await petri.press('Menu', 'Discover', 'Spare battery', 'Search');
  await searchSome(petri);
  await petri.press('Pause');
  expect(await other.page.evaluate(() => window.searchedWhileHidden)).toBeUndefined();
  await other.page.close();

  const guides = await exportedGuides(petri);
  expect(guides).toHaveLength(1);
  await petri.openFile('backup.json', backupOf(guides));
  await expect(page.getByText('Imported nothing; you had 1 already.')).toBeVisible();
  await petri.press('Menu', 'Discover');
  await expect.poll(() => figure(petri, 'Soups')).toBe(guides[0].tally.soups);
});

test('a tab that is hidden while its soups are reserved searches once it is shown', async ({
  petri,
  page,
}) => {
  await petri.press('Menu', 'Discover', 'Spare battery');
  await hide(petri, 'reserveSoups');
  await petri.press('Search');
  await page.waitForFunction(() => window.answeredWhileHidden);
  expect(await page.evaluate(() => window.searchedWhileHidden)).toBeUndefined();

  await page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => figure(petri, 'Soups')).toBeGreaterThan(0);
});

test('a guide of thousands of kinds has only those in sight on the page', async ({
  petri,
  page,
}) => {
  // Two blocks, at many distances.
  const gaps = Array.from(
    { length: 3000 },
    (_, at) => `${'z'.repeat(1 + (at % 50))}${'0'.repeat(at / 50)}`,
  );
  const codes = gaps.map((gap) => `xs8_33${gap}33`);
  const tally = madeUpTally({
    soups: 9000,
    objects: Object.fromEntries(codes.map((code) => [code, 3])),
  });
  const firstSeen = Object.fromEntries(codes.map((code, at) => [code, at]));
  await petri.openFile('backup.json', backupOf([{ version: 1, tally, firstSeen }]));
  await expect(page.getByText('Imported 1 field guide.')).toBeVisible();

  await petri.press('Menu', 'Discover');
  expect(await figure(petri, 'Kinds')).toBe(3000);
  await page.getByLabel('Order').selectOption('Newest');
  await expect(petri.button(new RegExp(`^${codes.at(-1)} 1 in 3,000`))).toBeInViewport();
  await page.locator('.content').evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight / 2));
  await expect(petri.button(new RegExp(`^${codes.at(-1)}`))).toHaveCount(0);
  await expect.poll(() => page.locator('petri-guide-entry .alive').count()).toBeGreaterThan(8);
  expect(await page.locator('petri-guide-entry').count()).toBeLessThan(150);

  await petri.press('Longest lives', /^Forget this/);
  await expect(page.getByRole('alert')).toContainText('Forget 3,000 kinds from 9,000 soups');
  await petri.press('Forget it');
  await expect.poll(() => figure(petri, 'Kinds')).toBe(0);
});

test('the Rule sheet says what lives in a rule, and has a surprise', async ({ petri, page }) => {
  const notation = page.getByLabel('Notation or name');
  const report = page.locator('petri-rule-survey');
  await petri.press('Menu', /^Rule/, 'Try on a soup', 'Menu', /^Rule/);
  await notation.fill("Brian's Brain");
  await petri.press('What lives in this rule?');
  await expect(report).toContainText(
    'cannot be searched: that needs a Life-like rule of two states',
  );

  await notation.fill('Seeds');
  await petri.press('What lives in this rule?');
  await expect(report).toContainText('Soups explode.');

  await notation.fill('Life');
  await expect(report).not.toContainText('Soups');
  await petri.press('Surprise me');
  await expect(notation).toHaveValue(/^B/, { timeout: 90_000 });
  const rule = await notation.inputValue();
  await report.locator('section', { hasText: 'of spaceship' }).getByRole('button').first().click();
  await expect(page.getByText(/^Spaceship, /)).toBeVisible();
  expect(await petri.inApp((app) => app.board.status.value.rule)).toBe(rule);

  // The way back leads past the rule that was tried, and outlasts a tool.
  await petri.press('Draw', 'Draw', 'Keep stamp', 'Stamp it');
  await expect(petri.button('Place')).toBeVisible();
  await petri.expectCount('Population', 36);
  await petri.press('Menu', /^Rule/, `Your last surprise: ${rule}`);
  await expect(notation).toHaveValue(rule);
  await expect(report).toContainText('of spaceship');
});

test('the camera flies to a find among hexagons too', async ({ petri, page }) => {
  await petri.press('Menu', /^Rule/);
  await page.getByLabel('Notation or name').fill('B2/S34H');
  await petri.press('What lives in this rule?', /^xp2_142 /);
  const offCentre = async () => {
    const { x, width } = await page.locator('.object').boundingBox();
    return Math.abs(x + width / 2 - 195);
  };
  await expect.poll(offCentre).toBeLessThan(2);
});

test('its workers end when they are idle, and the guide goes on after', async ({ petri, page }) => {
  await page.clock.install();
  await petri.press('Menu', 'Discover', 'Search');
  await searchSome(petri);
  await petri.press('Pause');
  const [haul] = await exportedGuides(petri);
  // An answer that is still on its way starts the wait anew, so the clock runs on meanwhile.
  await page.clock.fastForward(10_000);
  await expect.poll(() => page.workers().length).toBe(1);

  await petri.press('Menu', 'Discover');
  expect(await figure(petri, 'Soups')).toBe(haul.tally.soups);
  await petri.press('Search');
  await searchSome(petri);
});
