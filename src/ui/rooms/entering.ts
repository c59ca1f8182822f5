import type { View } from '../../camera/view.ts';
import { linkTo } from '../../rooms/address.ts';
import { showAddress } from '../address-bar.ts';
import type { App } from '../app.ts';
import './badge.ts';
import { identityIn } from './identity.ts';
import './room-bar.ts';
import { findRoom, SITE } from './server.ts';

/** How the user's own world was being looked at. */
let viewAtHome: View | undefined;

/** Puts a room on the board. The user's own world waits as it is. */
export async function enterRoom(app: App, id: string): Promise<void> {
  const address = { site: SITE, id };
  const wasHome = !app.status.value?.shared;
  if (wasHome) viewAtHome = app.pilot.destination;
  await findRoom(id);
  app.enter(undefined);
  await app.bridge.call('joinRoom', address, identityIn(id));
  await app.behold();
  app.sheet.set(undefined);

  // With the room in the address, a reload comes back to it.
  showAddress(linkTo(address));
  if (!wasHome) return;
  // Opening any other world also leaves the room.
  const unsubscribe = app.status.subscribe((status) => {
    if (status?.shared) return;
    unsubscribe();
    app.room.set(undefined);
    showAddress(SITE);
  });
}

export async function leaveRoom(app: App): Promise<void> {
  app.sheet.set(undefined);
  app.enter(undefined);
  await app.bridge.call('leaveRoom');
  await app.behold(viewAtHome);
}
