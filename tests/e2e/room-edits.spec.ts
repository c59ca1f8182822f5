// What a player makes in a room is kept, whichever way they go.
import { expect, GLIDER_RLE } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { arrive, cutOff, expectInRoom, tapCell, test } from './support/rooms.ts';

test('a reload while offline waits, rejoins, and keeps my edit and my draft', async ({
  page,
  network,
  newRoom,
}) => {
  const room = await newRoom();
  const petri = await arrive(page, room.link);
  await cutOff(network, petri);
  await tapCell(petri, -2, -2);
  await petri.press('Draft');
  await tapCell(petri, 2, -2);

  await petri.reload();
  await expect(page.getByText('Waiting for a connection, to join “Pond”')).toBeVisible();
  network.mend();
  await expect(petri.button('Release 1')).toBeVisible();
  await expect(page.getByText('Waiting for a connection')).toBeHidden();
  await petri.expectCells('-2,-2', '2,-2');
  expect(await room.cells()).toEqual(['-2,-2']);

  await expect(petri.button('Draft')).toBeHidden();
  await petri.press('Discard');
  await petri.expectCells('-2,-2');
  await petri.press('Bring it back', 'Release 1');
  await expect.poll(room.cells).toEqual(['-2,-2', '2,-2']);
});

test('edits arrive after I leave or close the app, and I stay where I have moved on to', async ({
  page,
  context,
  network,
  newRoom,
}) => {
  const room = await newRoom();
  const petri = await arrive(page, room.link);
  await cutOff(network, petri);
  await tapCell(petri, 0, -2);
  await petri.press(/Offline/, 'Leave the room');
  await expect(page.getByText('will be sent when it can be reached')).toBeVisible();
  network.mend();
  await expect.poll(room.cells).toEqual(['0,-2']);

  await arrive(page, room.link);
  await cutOff(network, petri);
  await tapCell(petri, 1, -2);
  await page.close();
  const later = await PetriPage.open(await context.newPage(), room.link);
  await expect(later.button('Stay here')).toBeVisible();
  await later.press('Step');
  await expect(later.button('Stay here')).toBeHidden();
  network.mend();
  await expect.poll(room.cells).toEqual(['0,-2', '1,-2']);
  await expect(later.page).not.toHaveURL(/room/);
  await later.expectCount('Generation', 1);
});

test('a draft outlasts another world, and is in one tab at a time', async ({
  page,
  context,
  newRoom,
}) => {
  const room = await newRoom();
  const petri = await arrive(page, room.link);
  await petri.press('Draft');
  await tapCell(petri, 0, -2);
  await petri.openFile('glider.rle', GLIDER_RLE);
  await petri.expectCount('Population', 5);
  await petri.press('Menu', /Play together/, /^Pond.*Unsent cells/);
  await expect(petri.button('Release 1')).toBeVisible();

  const other = await arrive(await context.newPage(), room.link);
  await other.press('Release 1');
  await expect.poll(room.cells).toEqual(['0,-2']);
  await expect(page.getByRole('alert')).toContainText('Another tab has taken over your draft');
  await expect(petri.button('Draft')).toBeVisible();
});

test('cells for a room that was deleted meanwhile become a world', async ({
  page,
  network,
  newRoom,
}) => {
  const room = await newRoom();
  const petri = await arrive(page, room.link);
  await cutOff(network, petri);
  await tapCell(petri, 0, -2);
  await tapCell(petri, 1, -2);
  await petri.newWorld();
  await room.call('DELETE');
  network.mend();
  await petri.press('Keep them as a world');
  await petri.expectCount('Population', 2);
});

test('where nothing can be stored, I am told, and closing asks first', async ({
  page,
  newRoom,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const petri = await arrive(page, (await newRoom()).link);
  await petri.press('Draft');
  await tapCell(petri, 0, -2);
  await expect(page.getByRole('alert')).toContainText('will not store your unsent edits');
  await petri.press(/here/, 'Leave the room', 'Menu', /Play together/, /^Pond/);
  await expectInRoom(petri);
  await petri.expectCells('0,-2');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const question = await asked;
  await Promise.all([page.waitForEvent('close'), question.accept()]);
  expect(question.type()).toBe('beforeunload');
});
