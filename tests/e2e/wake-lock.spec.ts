import { expect, test } from './support/fixtures.ts';

test('the screen stays awake while a running world is in sight', async ({ petri, page }) => {
  // A headless browser has no screen to keep on, and refuses.
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await petri.press('Play');
  await expectLocks(1);
  await hide(true);
  await expectLocks(0);
  await hide(false);
  await expectLocks(1);
  await petri.press('Pause');
  await expectLocks(0);
});
