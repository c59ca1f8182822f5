// Runs in the service worker. A share arrives as a POST, which no static host would take, so it is
// put in a cache here, and src/ui/opening.ts collects it.
globalThis.addEventListener('fetch', (event) => {
  const { scope } = globalThis.registration;
  if (event.request.method !== 'POST' || event.request.url !== `${scope}share-target`) return;
  event.respondWith(keep(event.request).then(() => Response.redirect(`${scope}?shared`, 303)));
});

async function keep(request) {
  const form = await request.formData();
  const file = form.get('pattern');
  const shared = file?.name
    ? new Response(file, { headers: { 'file-name': encodeURIComponent(file.name) } })
    : new Response(form.get('text') ?? '');
  const cache = await globalThis.caches.open('petri-shared');
  await cache.put('shared', shared);
}
