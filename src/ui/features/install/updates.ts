import type { Workbox } from 'workbox-window';
import type { BoardContext } from '../../shared/contexts.ts';

/** Offers each new version once it has been downloaded. Only the tab that accepts it reloads. */
export function watchForUpdates(
  { board: { bridge }, notices }: BoardContext,
  workbox: Workbox,
  registration: ServiceWorkerRegistration,
): void {
  const takeOver = (): void => {
    // Another tab may have let the new version in already.
    if (!registration.waiting) return location.reload();
    workbox.addEventListener('controlling', () => location.reload());
    workbox.messageSkipWaiting();
  };
  const accept = async (): Promise<void> => {
    if (await bridge.call('save').catch(() => true)) return takeOver();
    const anyway = { label: 'Reload anyway', run: takeOver };
    notices.warn('Your world could not be saved, so reloading would lose it.', anyway, 'saving');
  };
  const announce = (): void =>
    notices.ask('A new version of Petri is ready.', { label: 'Reload', run: accept }, 'app');

  // Workbox has a `waiting` event, but stops listening after the first update that it did not cause.
  const followDownload = (): void => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => worker.state === 'installed' && announce());
  };
  registration.addEventListener('updatefound', followDownload);
  followDownload();
  if (registration.waiting) announce();

  // An installed app can go for weeks without the navigation that would look for an update.
  const look = (): void => {
    if (!document.hidden) registration.update().catch(() => 'offline');
  };
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
}
