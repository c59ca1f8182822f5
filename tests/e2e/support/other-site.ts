import Fastify from 'fastify';

/** A plain site on another origin than Petri's. Its page and its files are whatever it was last given. */
export async function serveOtherSite() {
  const server = Fastify({ forceCloseConnections: true });
  const site = { url: '', body: '', files: {}, headers: {}, stop: () => server.close() };
  server.get('/', (_, reply) =>
    reply.headers(site.headers).type('text/html; charset=utf-8').send(`<!doctype html>
      <html lang="en"><title>Another site</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <main><h1>Another site</h1>${site.body}</main></html>`),
  );
  server.get('/:name', ({ params }, reply) => site.files[params.name] ?? reply.code(404).send());
  site.url = await server.listen({ host: '127.0.0.1', port: 0 });
  return site;
}
