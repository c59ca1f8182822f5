import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

test("a challenge gives its link, which opens it over the user's own world", async ({
  page,
  server,
}) => {
  const petri = await PetriPage.open(page, server.url);
  const cells = await petri.cells();
  await petri.press('Menu', 'Learn', /Honey/i, 'Get a link');
  const link = await page.getByLabel(/This link opens/).inputValue();
  expect(link).toBe(`${server.url}?challenge=honey-farm`);
  await expect(petri.button('Back')).toBeFocused();

  await page.goto(link);
  await expect(page.getByRole('heading', { name: /Honey/i })).toBeVisible();
  await petri.press('Close');
  await expect(page).toHaveURL(server.url);
  await petri.expectCells(...cells);

  await page.goto(`${server.url}?challenge=nonesuch`);
  await expect(page.getByText(/there is no challenge "nonesuch"/)).toBeVisible();
});

test.describe(() => {
  test.use({ newcomer: true });

  test("the tour's link is all that a newcomer sees, even after a reload", async ({
    page,
    server,
  }) => {
    await page.goto(`${server.url}?tour`);
    await expect(page.getByText('Rule 1 of 4')).toBeVisible();
    await page.reload();
    await expect(page.getByText('Rule 1 of 4')).toBeVisible();
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page).toHaveURL(server.url);
    await expect(page.getByRole('button', { name: /Population 0/ })).toBeVisible();
  });
});
