// What the query of the page's address asks for when Petri starts.
import { showAddress } from './address-bar.ts';
import type { App } from './app.ts';
import type { SheetName } from './sheets/sheets.ts';

const OFFERED: readonly SheetName[] = ['library', 'newWorld', 'myWorlds', 'together'];

/** The manifest's shortcuts, on the installed app's icon, each name a sheet: `?sheet=library`. */
export function followLaunchShortcut(app: App): void {
  const wanted = new URLSearchParams(location.search).get('sheet');
  const name = OFFERED.find((offered) => offered === wanted);
  if (!name || !app.ready.value) return;
  showAddress(location.pathname);
  app.sheet.set(name);
}

/** An invitation names its room: `?room=main`. */
export function followRoomLink(app: App): void {
  const room = new URLSearchParams(location.search).get('room');
  if (!room) return;
  const join = async (): Promise<void> =>
    (await import('./rooms/entering.ts')).enterRoom(app, room);
  const another = { label: 'Find another room', run: () => app.sheet.set('together') };
  void app.notices.during(
    'Joining the room…',
    app.notices.attempt('Could not join the room', join, another),
  );
}
