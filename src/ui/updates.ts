import { Workbox } from 'workbox-window';
import type { App } from './app.ts';

/** Registers the service worker, and offers each new version once it has been downloaded. */
export async function watchForUpdates({ bridge, notices }: App): Promise<void> {
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`);
  let accepted = false;

  const saveThen = (proceed: () => void) => async (): Promise<void> => {
    if (await bridge.call('save').catch(() => true)) return proceed();
    const anyway = { label: 'Reload anyway', run: proceed };
    notices.warn('Your world could not be saved, so reloading would lose it.', anyway);
  };
  const announce = (proceed: () => void): void =>
    notices.ask('A new version of Petri is ready.', { label: 'Reload', run: saveThen(proceed) });

  const takeOver = async (): Promise<void> => {
    accepted = true;
    // Another tab may have let the new version in already.
    if ((await navigator.serviceWorker.getRegistration())?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  };

  workbox.addEventListener('waiting', () => {
    // In Firefox the very first version can be seen waiting too, and it is no news.
    if (navigator.serviceWorker.controller) announce(() => void takeOver());
  });
  // This also fires on the first install, which needs no reload.
  workbox.addEventListener('controlling', () => accepted && location.reload());

  const registration = await workbox.register();
  // An installed app can go for weeks without the navigation that would look for an update.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(() => 'offline');
  });
}
