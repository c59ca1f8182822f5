// The page's address, and its place in the browser's history.

import type { App } from './app.ts';

/** The two entries that the page keeps in the history once a sheet has been open. */
type Entry = 'beneath' | 'sheet';

/** There Back is a "close request", which a dialog answers by itself. */
const BACK_CLOSES_DIALOGS = 'CloseWatcher' in window && /Android/.test(navigator.userAgent);

let address = location.href;

/** Changes the address, with no new entry in the history. */
export function showAddress(url: string): void {
  address = url;
  history.replaceState(history.state, '', url);
}

/**
 * An open sheet has an entry in the history, for Back to take away. A sheet that is closed any other
 * way leaves its entry for the next: going back is asynchronous, and would race with what follows.
 */
export function closeSheetsOnBack({ sheet }: App): void {
  if (BACK_CLOSES_DIALOGS) return;
  sheet.subscribe((name) => {
    if (!name || history.state === 'sheet') return;
    history.replaceState('beneath' satisfies Entry, '');
    history.pushState('sheet' satisfies Entry, '');
  });
  addEventListener('popstate', ({ state }: { state: Entry | null }) => {
    // A link to a world has been followed.
    if (!state) return;
    // A room may have been joined or left since this entry was made.
    history.replaceState(state === 'sheet' ? state : null, '', address);
    if (sheet.value) sheet.set(undefined);
    else if (state === 'beneath') history.back();
  });
}
