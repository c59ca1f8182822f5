import { expect, test } from './support/fixtures.ts';
import { saved } from './support/saves.ts';

async function editWhileSavesFail(petri) {
  await saved(petri);
  const [worker] = petri.page.workers();
  await worker.evaluate(() => {
    Object.assign(self, { realPut: IDBObjectStore.prototype.put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await petri.hand.tap(await petri.middleOf(2, 3));
  await petri.expectCells('2,3');
  return worker;
}

test('a world deleted while storage was full comes back with its last edits', async ({
  blank: petri,
  page,
}) => {
  const worker = await editWhileSavesFail(petri);
  await petri.press('Menu', 'My worlds', /^More for/, 'Delete');
  await expect(petri.button('Undo')).toBeVisible();
  await worker.evaluate(() => void (IDBObjectStore.prototype.put = self.realPut));
  await petri.press('Undo');
  await page.locator('petri-world-card [aria-current=false]').click();
  await petri.expectCells('2,3');
});

test('a copy of a world whose save failed has its last edits', async ({ blank: petri, page }) => {
  const worker = await editWhileSavesFail(petri);
  // There is room for a new record, but this world's own still cannot be replaced.
  await worker.evaluate(() => {
    const refuse = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      return (this.name === 'worlds' ? refuse : self.realPut).apply(this, given);
    };
  });
  await petri.press('Menu', 'My worlds', /^More for/, 'Duplicate');
  await expect(petri.button(/^More for.*copy/)).toBeVisible();
  await worker.evaluate(() => void (IDBObjectStore.prototype.put = self.realPut));
  await page.locator('petri-world-card [aria-current=false]').click();
  await expect.poll(() => petri.inApp((app) => app.board.status.value.name)).toMatch(/copy/);
  await petri.expectCells('2,3');
});
