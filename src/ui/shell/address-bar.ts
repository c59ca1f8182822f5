// The page's address, and its place in the browser's history.
import { onChange } from '../../core/signals.ts';
import type { App } from './app.ts';

/** An open sheet has an entry in the history, above the page's own. */
type Entry = 'page' | 'sheet';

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
export function closeSheetsOnBack({ sheet }: App): void {
  if (BACK_CLOSES_DIALOGS) return;
  const keepInStep = (): void => {
    if (goingBack || Boolean(sheet.value) === (history.state === 'sheet')) return;
    if (sheet.value) {
      history.replaceState('page' satisfies Entry, '');
      history.pushState('sheet' satisfies Entry, '');
    } else {
      goingBack = true;
      history.back();
    }
  };
  addEventListener('popstate', ({ state }: { state: Entry | null }) => {
    const byUser = !goingBack;
    goingBack = false;
    // A link to a world has been followed.
    if (!state) return;
    // A room may have been joined or left since this entry was made.
    showAddress(address);
    if (byUser) sheet.value = undefined;
    keepInStep();
  });
  onChange(sheet, keepInStep);
  // The page may have been reloaded while a sheet was open.
  keepInStep();
}
