import { linkTo } from '../../rooms/address.ts';
import { showAddress } from '../address-bar.ts';
import type { App } from '../app.ts';
import './badge.ts';
import { identityIn } from './identity.ts';
import { prepareToLeave } from './leaving.ts';
import './room-bar.ts';
import { findRoom, SITE } from './server.ts';

/** Puts a room on the board. The user's own world waits as it is. */
export async function enterRoom(app: App, id: string): Promise<void> {
  const address = { site: SITE, id };
  const viewAtHome = app.status.value?.shared ? undefined : app.pilot.destination;
  const askedFrom = app.sheet.value;
  await findRoom(id);
  await app.bridge.call('joinRoom', address, identityIn(id));
  app.enter(undefined);
  await app.behold();
  // On a slow connection the user may have turned to another sheet meanwhile.
  if (app.sheet.value === askedFrom) app.sheet.set(undefined);

  // With the room in the address, a reload comes back to it.
  showAddress(linkTo(address));
  if (viewAtHome) prepareToLeave(app, viewAtHome);
}
