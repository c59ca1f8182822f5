import { readFileSync } from 'node:fs';
import { PHONE } from './support/browser.ts';
import { expect, GLIDER_RLE } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { arrive, expectInRoom, test } from './support/rooms.ts';

const store = (petri, items) =>
  petri.page.evaluate((items) => void Object.assign(localStorage, items), items);

test('an unanswered “Clear it” stays behind in its room', async ({ page, newRoom }) => {
  const [first, second] = [await newRoom(), await newRoom({ live: [[6, 6, 2]] })];
  const petri = await arrive(page, first.link);
  await store(petri, { [`petri.token.${second.id}`]: second.token });
  await petri.press('Clear');
  await expect(petri.button('Clear it')).toBeVisible();
  await petri.inApp((app) => void (window.question = app.notices.shown.value.at(-1)));
  await petri.press('Menu', /Play together/, new RegExp(`^Room ${second.id} Yours`));
  await petri.expectCells('0,0', '1,0');
  await expect(petri.button('Clear it')).toBeHidden();

  // As if the answer had crossed the change of room on its way.
  await page.evaluate(() => window.question.offer.run());
  await expect(page.getByRole('alert')).toContainText('you are not in that room');
  expect(await second.cells()).toEqual(['0,0', '1,0']);
});

test('“My world” in a room is my own, and a room that was made is said to be', async ({
  page,
  network,
  newRoom,
}) => {
  const petri = await PetriPage.open(page, network.url);
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  const own = await petri.cells();
  await arrive(page, (await newRoom({ live: [[1, 1, 9]], rule: 'HighLife' })).link);

  await petri.press('Menu', /Play together/, /Make a room/, 'My world');
  await expect(page.getByLabel('Rule')).toHaveValue('B3/S23');
  await page.route('**/api/rooms/*', (route) => route.abort(), { times: 1 });
  await petri.press('Make the room');
  await expect(page.getByRole('alert')).toContainText('The room was made, but');
  await petri.press('Enter the room');
  await petri.expectCells(...own);
  await expect(petri.button('Delete the room')).toBeVisible();
});

test('an owner hands a room over, the heir deletes it, and a player keeps the board', async ({
  page,
  browser,
  network,
  newRoom,
}) => {
  const room = await newRoom({ live: [[6, 6, 2]] });
  const petri = await arrive(page, `${room.link}#owner=wrong`);
  await expect(page.getByRole('alert')).toContainText('you are a guest');
  await page.goto(`${room.link}#owner=${room.token}`);
  await expect(page.getByText('You own “Pond”')).toBeVisible();
  await petri.press(/here/, 'Hand over the room');
  const link = await page.getByLabel('owns the room too').inputValue();
  await petri.expectAccessible('the owner’s sheet');
  await petri.press('Close');

  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const heir = await arrive(await context.newPage(), link);
  await expect(heir.page).toHaveURL(room.link);
  await heir.press(/here/, 'Delete the room');
  expect((await room.call('GET')).status).toBe(200);
  await heir.press('Delete it');
  await expect(page.getByText('This room was deleted')).toBeVisible();
  await context.close();
  expect(network.heard.join()).not.toContain(room.token);

  await petri.press('Keep a copy');
  await expect(page.getByText('Kept in My worlds')).toBeVisible();
  await petri.reload();
  await petri.expectCells('0,0', '1,0');
  await expect(page).not.toHaveURL(/room/);
});

test('what version 1 stored is listed and sent, and a room can be forgotten', async ({
  page,
  network,
  newRoom,
}) => {
  const room = await newRoom();
  const fixture = readFileSync('tests/storage/rooms-version-1.json', 'utf8');
  const petri = await PetriPage.open(page, network.url);
  await store(petri, JSON.parse(fixture.replaceAll('abcdefghjkmn', room.id)));
  await petri.reload();
  await expect.poll(room.cells).toEqual(['-5,-5', '-4,-5']);

  await petri.press('Menu', /Play together/, 'Forget Room pqrstuvwxyz2');
  await expect(page.getByText('You will stop being its owner')).toBeVisible();
  await petri.expectAccessible('my rooms');
  await petri.press('Forget it');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await petri.press(/^Pond/);
  await expectInRoom(petri);
  await expect(petri.button('Release 3')).toBeVisible();
});
