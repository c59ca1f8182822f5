import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { saved } from './support/saves.ts';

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

test('leaving asks first, for as long as a world cannot be saved', async ({ petri, page }) => {
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.isFull = true;
    IDBObjectStore.prototype.put = function (value, key) {
      const isTooLarge = self.isFull && value.pattern?.name === 'Gosper glider gun';
      if (isTooLarge) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await petri.press('Step');
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await saved(petri);
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  await worker.evaluate(() => void (self.isFull = false));
  await saved(petri);
  const questions = [];
  page.on('dialog', (question) => questions.push(question.accept()));
  await petri.reload();
  expect(questions).toEqual([]);
});
