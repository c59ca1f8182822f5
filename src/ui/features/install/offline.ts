import { messageSW, Workbox } from 'workbox-window';
import { COMPLETE_PRECACHE } from '../../../service-worker/messages.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { installer } from './installer.ts';
import { watchForUpdates } from './updates.ts';

const RETRY_MS = { first: 5000, longest: 10 * 60 * 1000 };

/** Has the service worker keep every file, however many tries that takes. */
export async function prepareForOffline(app: BoardContext): Promise<void> {
  const { offline } = installer;
  const retryUntil = async <Result>(task: () => Promise<Result | undefined>): Promise<Result> => {
    for (let wait = RETRY_MS.first; ; wait = Math.min(2 * wait, RETRY_MS.longest)) {
      const result = await task();
      if (result) return result;
      offline.value = 'interrupted';
      await nextChance(wait);
    }
  };

  const { workbox, registration } = await retryUntil(install);
  watchForUpdates(app, workbox, registration);
  await retryUntil(() => messageSW(registration.active!, COMPLETE_PRECACHE));
  offline.value = 'ready';
}

interface Installation {
  readonly workbox: Workbox;
  readonly registration: ServiceWorkerRegistration;
}

/** Gives nothing if a file did not download: the browser then forgets the registration. */
async function install(): Promise<Installation | undefined> {
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`);
  const registration = await workbox.register().catch((error: unknown) => {
    // Any other error is the browser's refusal, which another try would not change.
    if (!(error instanceof TypeError)) throw error;
  });
  if (!registration) return undefined;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && !registration.active && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return registration.active ? { workbox, registration } : undefined;
}

/** Waits for the time to pass, or for the network or the user to come back. */
async function nextChance(ms: number): Promise<void> {
  const waiting = new AbortController();
  const { signal } = waiting;
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener('online', resolve, { signal });
    document.addEventListener('visibilitychange', resolve, { signal });
  });
  waiting.abort();
}
