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
