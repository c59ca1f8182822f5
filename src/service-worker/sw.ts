// The service worker: it answers for the files of this build, and leaves every other request alone.

import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { COMPLETE_PRECACHE } from './messages.ts';

declare const self: ServiceWorkerGlobalScope;

/** The files whose names carry a hash of their contents, so that two versions cannot clash. */
const ASSETS = `${self.registration.scope}assets/`;

/** A controller downloads one file at a time, and there are hundreds of small ones. */
const DOWNLOADS_AT_ONCE = 6;

const FILES = self.__WB_MANIFEST;
const precache = controllerOf(FILES);
const { cacheName } = precache.strategy;

self.importScripts('share-target.js');

// Petri has one page, with any query. Another project may live at any other path in the scope.
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/], cleanURLs: false }),
);
// A tab that still runs an earlier version asks for files that the host may have dropped.
registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);

self.addEventListener('install', install);
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === COMPLETE_PRECACHE.type) {
    const answer = (complete: boolean): void => event.ports[0]?.postMessage(complete);
    event.waitUntil(completePrecache().then(answer, () => answer(false)));
  }
});

function controllerOf(files: typeof FILES): PrecacheController {
  const controller = new PrecacheController();
  controller.addToCacheList(files);
  return controller;
}

/** The controllers share one cache, and the event waits for each. */
function install(event: ExtendableEvent): void {
  for (let share = 0; share < DOWNLOADS_AT_ONCE; share++) {
    void controllerOf(FILES.filter((_, at) => at % DOWNLOADS_AT_ONCE === share)).install(event);
  }
}

async function activate(event: ExtendableEvent): Promise<void> {
  await self.clients.claim();
  // One tab has accepted this version, and is about to reload. Any other needs the earlier files,
  // which then stay until an update finds no such tab.
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length <= 1) await precache.activate(event);
}

/** Any page of the origin can empty the cache, and the browser would not install us again. */
async function completePrecache(): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !kept.has(key));
  const files = await Promise.all(
    missing.map(async ([url, key]) => [key, await load(url)] as const),
  );
  // All or none: a host that has moved on to another version lacks some, and has changed others.
  if (!files.every(([, file]) => file.ok)) return false;
  await Promise.all(files.map(([key, file]) => cache.put(key, file)));
  return true;
}

/** A copy, since a page cannot be opened from a response that was redirected. */
async function load(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache' });
  return new Response(await response.blob(), response);
}
