// Moves that could lose a world. Each one ends by checking that it has not.
import { expect } from '@playwright/test';
import { drag, tap } from './moves.ts';
import { BAD_FILES, GOOD_FILES } from './samples.ts';

export async function reload(user) {
  const before = await user.ownWorld();
  await user.reload();
  expect(await user.ownWorld()).toEqual(before);
}

export async function openBadFile(user) {
  const before = await user.ownWorld();
  const name = await drop(user, BAD_FILES);
  await expect(user.page.getByText(`Could not open ${name}`)).toBeVisible();
  expect(await user.ownWorld()).toEqual(before);
  return name;
}

/** The world that it displaces must be found again, among the saved ones. */
export async function openGoodFile(user) {
  const before = await user.ownWorld();
  const { openId } = await user.inApp((app) => app.board.bridge.call('listWorlds'));
  await user.inApp((app) => (app.notices.shown.value = []));
  const name = await drop(user, GOOD_FILES);
  await expect(user.page.getByText(/^Opened /)).toBeVisible();
  const opened = await user.ownWorld();
  const [back, forth] = await waysBetweenSaves(user, openId);
  await back();
  expect(await user.ownWorld()).toEqual(before);
  await forth();
  expect(await user.ownWorld()).toEqual(opened);
  await user.inApp((app) => app.board.showWorld());
  return name;
}

export async function clearAndUndo(user) {
  const before = await user.ownWorld();
  await apply(user, 'clear');
  await apply(user, 'undo');
  expect(await user.ownWorld()).toEqual(before);
}

export async function visitRoom(user) {
  const before = await user.ownWorld();
  await joinRoom(user);
  await tap(user);
  await drag(user);
  if (user.dice.chance(0.3)) await user.reload();
  expect(await user.ownWorld()).toEqual(before);
}

/** And stays, so that the moves that follow are made in a room. */
export async function joinRoom(user) {
  await user.page.context().setOffline((user.offline = false));
  await user.openSheet('together');
  await user.petri.press('Join the public room');
  await expect(user.page.getByRole('dialog')).toBeHidden();
  await expect(user.page).toHaveURL(/room=main/);
}

async function waysBetweenSaves(user, formerId) {
  const { openId } = await user.inApp((app) => app.board.bridge.call('listWorlds'));
  const open = (id) => user.inApp((app, id) => app.board.bridge.call('openWorld', id), id);
  return [() => open(formerId), () => open(openId)];
}

export async function apply(user, type) {
  expect(await user.inApp((app, type) => app.board.apply({ type }), type)).toBe(true);
  await user.page.waitForFunction((app) => !app.board.status.value.timeline.seek, user.app);
}

async function drop({ dice, page }, files) {
  const name = dice.pick(Object.keys(files));
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, [...Buffer.from(files[name])]],
  );
  return name;
}
