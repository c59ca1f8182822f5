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
