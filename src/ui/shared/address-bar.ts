// The page's address, and its place in the browser's history.
import { onChange } from '../../core/signals.ts';
import type { App } from './app.ts';
import type { SheetName } from './feature.ts';
import type { SheetState } from './sheet-state.ts';

/** An open sheet has an entry in the history, above the page's own. */
type HistoryEntry = 'page' | 'sheet';

/** There Back is a "close request", which a dialog answers by itself. */
const BACK_CLOSES_DIALOGS = 'CloseWatcher' in window && /Android/.test(navigator.userAgent);

let address = location.href;
/** Going back takes a moment, and a write to the history meanwhile would race with it. */
let goingBack = false;

/** Changes the address, with no new entry in the history. */
export function showAddress(url: string): void {
  address = url;
  if (!goingBack) history.replaceState(history.state, '', url);
}

/** Back closes an open sheet. A sheet that is closed any other way takes its entry with it. */
export function closeSheetsOnBack(sheet: SheetState): void {
  if (BACK_CLOSES_DIALOGS) return;
  const keepInStep = (): void => {
    if (goingBack || Boolean(sheet.name.value) === (history.state === 'sheet')) return;
    if (sheet.name.value) {
      history.replaceState('page' satisfies HistoryEntry, '');
      history.pushState('sheet' satisfies HistoryEntry, '');
    } else {
      goingBack = true;
      history.back();
    }
  };
  addEventListener('popstate', ({ state }: { state: HistoryEntry | null }) => {
    const byUser = !goingBack;
    goingBack = false;
    // A link to a world has been followed.
    if (!state) return;
    // A room may have been joined or left since this entry was made.
    showAddress(address);
    if (byUser) sheet.close();
    keepInStep();
  });
  onChange(sheet.name, keepInStep);
  // The page may have been reloaded while a sheet was open.
  keepInStep();
}

/** The manifest's shortcuts, on the installed app's icon, each name a sheet: `?sheet=library`. */
export function openLinkedSheet({ features, sheet }: Pick<App, 'features' | 'sheet'>): void {
  const name = new URLSearchParams(location.search).get('sheet') as SheetName;
  if (!features.sheets[name]?.linkable) return;
  showAddress(location.pathname);
  sheet.open(name);
}
