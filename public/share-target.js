// Runs in the service worker. A share arrives as a POST, which no static host would take, so it is
// put in a cache here, and src/ui/features/files/open-shared.ts collects it.
globalThis.addEventListener('fetch', (event) => {
  const { scope } = globalThis.registration;
  if (event.request.method !== 'POST' || event.request.url !== `${scope}share-target`) return;
  event.respondWith(keep(event.request).then(() => Response.redirect(`${scope}?shared`, 303)));
});

async function keep(request) {
  const form = await request.formData();
  const files = form.getAll('pattern').filter((file) => file.name);
  // Apps differ in which field they put a link. Beside files, text is only their caption.
  const text = [form.get('text'), form.get('url')].filter(Boolean).join('\n\n');
  const shared = files.map(
    (file) => new Response(file, { headers: { 'file-name': encodeURIComponent(file.name) } }),
  );
  if (files.length === 0) shared.push(new Response(text || (form.get('title') ?? '')));

  await globalThis.caches.delete('petri-shared');
  const cache = await globalThis.caches.open('petri-shared');
  // A page of an earlier version looks for the first under the name "shared".
  for (const [index, response] of shared.entries()) {
    await cache.put(`shared${index || ''}`, response);
  }
}
