import { expect } from './support/fixtures.ts';
import { arrive, test } from './support/rooms.ts';

test('a guest who erases all of a locked room is told why not, and sees the cells again', async ({
  page,
  newRoom,
}) => {
  const room = await newRoom({ locked: true, live: [[2, 6, 8]] });
  const cells = await room.cells();
  const guest = await arrive(page, room.link);
  await guest.press('Menu', 'Select', 'All', 'Erase');
  await expect(page.getByText(/Nothing was changed: the room is locked/)).toBeVisible();
  await guest.expectCells(...cells);
  expect(await room.cells()).toEqual(cells);
});
