import { expect } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { arrive, cutOff, tapCell, test } from './support/rooms.ts';

test('a teacher rations, scores, pauses, restores and sends away', async ({
  page,
  browser,
  network,
  newRoom,
}) => {
  const room = await newRoom({ majority: true, ration: 3 });
  const elsewhere = await browser.newContext(test.info().project.use);
  const teacher = await arrive(await elsewhere.newPage(), `${room.link}#owner=${room.token}`);
  const pupil = await arrive(page, room.link);
  const run = async (...buttons) => {
    await teacher.press(/\d+ here/, /Run the room/, ...buttons);
    await teacher.page.keyboard.press('Escape');
  };

  await tapCell(pupil, 0, 2);
  await tapCell(pupil, 2, 2);
  await page.reload();
  await expect(page.getByLabel('Scores')).toContainText(/1 of 3 cells left\s+1\s+You\s+2/);
  await expect(pupil.button('Glider')).toBeDisabled();

  await run(/Keep a checkpoint/, 'Only watch');
  await expect(page.getByText('The owner has made this room watch-only')).toBeVisible();
  await expect(pupil.button('Clear')).toBeDisabled();
  await pupil.hand.tap(await pupil.middleOf(-2, 0));
  await expect(page.getByText(/Nothing was changed/)).toBeVisible();
  await run('Play');
  await expect(pupil.button('Clear')).toBeEnabled();
  await expect(page.getByText(/Nothing was changed/)).toBeHidden();

  await cutOff(network, pupil);
  await tapCell(pupil, -3, 3);
  await room.call('POST', '/reset');
  await room.call('POST', '/restore', { checkpoint: 'cleared' });
  network.mend();
  await expect(page.getByText(/back in your draft: the board has been put back/)).toBeVisible();
  await expect(page.getByRole('button', { name: /Release/ })).toHaveText('Release 1');
  await pupil.press('Menu', 'Select', 'Discard');
  await expect(page.getByText(/back in your draft/)).toBeHidden();

  await room.call('POST', '/reverse', { x: 0, y: 0 });
  await teacher.press(/2 here/, /Run the room/, /Send away/, /Put back: (?!Before)/, 'Put it back');
  await expect.poll(room.cells).toEqual(['0,2', '2,2']);
  await expect(pupil.button('Draft')).toBeDisabled();
  await page.reload();
  await expect(page.getByText(/owner has sent you away/)).toBeVisible();

  await run(/Let back in/);
  await expect(teacher.button(/1 here/)).toBeVisible();
  await arrive(page, room.link);
  await elsewhere.close();
});

test('a refill takes away the word that no cells are left', async ({ page, newRoom }) => {
  const room = await newRoom({ majority: true, ration: 1 });
  const pupil = await arrive(page, room.link);
  await tapCell(pupil, 0, 2);
  await expect(page.getByLabel('Scores')).toContainText('0 of 1');
  await pupil.hand.tap(await pupil.middleOf(2, 2));
  await expect(page.getByRole('alert')).toContainText('you have no cells left');
  await room.call('POST', '/ration', { cells: 1 });
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a slow Make a room that is submitted twice makes one room', async ({ page, server }) => {
  const petri = await PetriPage.open(page, server.url);
  const bodies = [];
  page.on(
    'request',
    (call) => call.url().endsWith('/api/rooms') && bodies.push(call.postDataJSON()),
  );
  await petri.press('Menu', 'Play together', /Make a room/, /Majority/, '25');
  await page.locator('form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await expect(petri.button(/Run the room/)).toBeVisible();
  expect(bodies).toMatchObject([{ majority: true, ration: 25 }]);
});
