import { expect, GLIDER_RLE, test } from './support/fixtures.ts';

test('the warning of a failed save goes once a save works', async ({ petri, page }) => {
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.workingPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await petri.press('Step');
  await expect(page.getByRole('alert')).toHaveText(/not being saved/);
  await worker.evaluate(() => void (IDBObjectStore.prototype.put = self.workingPut));
  await petri.press('Step');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a file’s note goes when another world is opened', async ({ petri, page }) => {
  await petri.openFile('cut.rle', 'x = 3, y = 2\n3o');
  await expect(page.getByRole('alert')).toHaveText(/^Note/);
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await expect(page.getByRole('alert')).toBeHidden();
});
