import { expect, test } from './support/fixtures.ts';
import { saved } from './support/saves.ts';

test('a world deleted while storage was full comes back with its last edits', async ({
  blank: petri,
  page,
}) => {
  await saved(petri);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    Object.assign(self, { realPut: IDBObjectStore.prototype.put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await petri.hand.tap(await petri.middleOf(2, 3));
  await petri.expectCells('2,3');
  await petri.press('Menu', 'My worlds', /^More for/, 'Delete');
  await expect(petri.button('Undo')).toBeVisible();
  await worker.evaluate(() => void (IDBObjectStore.prototype.put = self.realPut));
  await petri.press('Undo');
  await page.locator('petri-world-card [aria-current=false]').click();
  await petri.expectCells('2,3');
});
