// The page's address, and its place in the browser's history.
import { onChange } from '../../core/signals.ts';
import type { App } from './app.ts';
import type { ModeContext } from './contexts.ts';
import type { SheetName } from './feature.ts';

/** There Back is a "close request", which a dialog answers by itself. */
const BACK_CLOSES_DIALOGS = 'CloseWatcher' in window && /Android/.test(navigator.userAgent);

let address = location.href;
/** Going back takes a moment, and a write to the history meanwhile would race with it. */
let goingBack = false;

/**
 * How to close each thing that Back closes, the uppermost last: a scene, a mode, a sheet. Each
 * has an entry in the history above the page's own, and an entry's state is its height.
 */
let closers: (() => void)[] = [];

/** Changes the address, with no new entry in the history. */
export function showAddress(url: string): void {
  address = url;
  if (!goingBack) history.replaceState(history.state, '', url);
}

/** Has Back call `close`, until `signal` aborts. What is closed another way takes its entry with it. */
export function closeOnBack(signal: AbortSignal, close: () => void): void {
  closers.push(close);
  signal.addEventListener('abort', () => {
    closers = closers.filter((other) => other !== close);
    queueMicrotask(keepInStep);
  });
  // Not at once, so that a scene takes over the entry of the sheet that it replaces.
  queueMicrotask(keepInStep);
}

function keepInStep(): void {
  if (goingBack) return;
  let height = Number(history.state) || 0;
  if (height > closers.length) {
    goingBack = true;
    return history.go(closers.length - height);
  }
  while (height < closers.length) {
    history.replaceState(height, '');
    history.pushState(++height, '');
  }
}

/** Starts to answer Back, which closes an open sheet before anything beneath it. */
export function answerBack(app: ModeContext): void {
  const { sheet } = app;
  addEventListener('popstate', ({ state }: { state: number | null }) => {
    const byUser = !goingBack;
    goingBack = false;
    // A link to a world has been followed.
    if (state === null) return;
    // A room may have been joined or left since this entry was made.
    showAddress(address);
    if (byUser) for (const close of closers.splice(state).reverse()) close();
    keepInStep();
  });
  let opened: AbortController | undefined;
  onChange(sheet.name, (name) => {
    opened?.abort();
    opened = new AbortController();
    if (name && !BACK_CLOSES_DIALOGS) closeOnBack(opened.signal, () => sheet.close());
  });
  onChange(app.mode, (mode) => {
    // A scene outlasts its mode, and answers Back itself.
    if (mode && !mode.isScene) closeOnBack(mode.lifetime.signal, () => app.enter(undefined));
  });
  // The page may have been reloaded while something was open.
  keepInStep();
}

/** The manifest's shortcuts, on the installed app's icon, each name a sheet: `?sheet=library`. */
export function openLinkedSheet({ features, sheet }: Pick<App, 'features' | 'sheet'>): void {
  const name = new URLSearchParams(location.search).get('sheet') as SheetName;
  if (!features.sheets[name]?.linkable) return;
  showAddress(location.pathname);
  sheet.open(name);
}
