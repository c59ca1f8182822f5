import { expect, test } from './support/fixtures.ts';

test('notices that have gone leave no nodes behind', async ({ petri, page }) => {
  const messages = page.locator('petri-messages');
  const nodesAfterOneMore = () =>
    messages.evaluate(async (element) => {
      const { notices } = element.app;
      notices.warn('Something');
      await element.updateComplete;
      notices.dismiss(notices.shown.value.at(-1));
      await element.updateComplete;
      return element.shadowRoot.querySelector('[role=status]').childNodes.length;
    });
  await petri.ready();
  expect(await nodesAfterOneMore()).toBe(await nodesAfterOneMore());
});

test('a sheet that is closed while it still loads is let go', async ({ petri, page }) => {
  await petri.ready();
  const frame = page.locator('petri-sheet-frame');
  const sheets = await frame.evaluateHandle(async ({ app, shadowRoot }) => {
    const holder = shadowRoot.querySelector('.content');
    const change = () =>
      new Promise((resolve) => new MutationObserver(resolve).observe(holder, { childList: true }));
    const sheets = [];
    for (const name of Object.keys(app.features.sheets)) {
      app.sheet.open(name);
      while (!holder.firstElementChild) await change();
      sheets.push([name, new WeakRef(holder.firstElementChild)]);
      await holder.firstElementChild.updateComplete;
      app.sheet.close();
      while (holder.firstElementChild) await change();
    }
    return sheets;
  });

  const kept = async () => {
    await page.requestGC();
    return sheets.evaluate((all) => all.filter(([, sheet]) => sheet.deref()).map(([name]) => name));
  };
  await expect.poll(kept).toEqual([]);
});
