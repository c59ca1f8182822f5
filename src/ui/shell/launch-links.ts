// What the query of the page's address asks for when Petri starts.
import { UNSENT_EDITS } from '../features/rooms/keys.ts';
import { keysIn } from '../shared/web-storage.ts';
import { showAddress } from './address-bar.ts';
import type { App } from './app.ts';
import type { SheetName } from './sheets.ts';

const OFFERED: readonly SheetName[] = ['library', 'newWorld', 'myWorlds', 'together'];

/** The manifest's shortcuts, on the installed app's icon, each name a sheet: `?sheet=library`. */
export function followLaunchShortcut(app: App): void {
  const wanted = new URLSearchParams(location.search).get('sheet');
  const name = OFFERED.find((offered) => offered === wanted);
  if (!name || !app.board.ready.value) return;
  showAddress(location.pathname);
  app.sheet.value = name;
}

/** An invitation names its room, `?room=main`, and an owner's link adds `#owner=…`. */
export function openRoomLink(app: App, link = location.href): void {
  if (!new URL(link).searchParams.get('room') || !app.board.ready.value) return;
  const follow = async (): Promise<void> =>
    (await import('../features/rooms/join-by-link.ts')).joinByLink(app, link);
  const another = { label: 'Find another room', run: () => (app.sheet.value = 'together') };
  void app.notices.attempt('Could not join the room', follow, another);
}

/** Follows the address into its room, and sends the edits that the last run of Petri left. */
export function followRoomLink(app: App): void {
  // An owner's link to the room that is open differs only in its fragment, and loads no page.
  addEventListener('hashchange', () => location.hash.startsWith('#owner=') && openRoomLink(app));
  openRoomLink(app);
  if (!keysIn('localStorage').some((key) => key.startsWith(UNSENT_EDITS))) return;
  void app.notices.attempt('Could not send your edits to their room', async () =>
    (await import('../features/rooms/send-stored-edits.ts')).sendInBackground(app),
  );
}
