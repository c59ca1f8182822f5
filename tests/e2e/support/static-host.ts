import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';

/** A host that knows nothing of Petri. It fails the requests that `failing` matches. */
export async function serveFolder(root, prefix = '/') {
  const server = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root, prefix });
  const host = { url: '', failing: undefined, stop: () => server.close() };
  server.addHook('onRequest', async ({ url }, reply) => {
    if (host.failing?.test(url)) return reply.code(503).send();
  });
  host.url = (await server.listen({ host: '127.0.0.1', port: 0 })) + prefix;
  return host;
}

/** Serves a copy of the built app, which `publish` replaces with another version. */
export async function serveCopy(folder) {
  cpSync('dist/web', folder, { recursive: true });
  return Object.assign(await serveFolder(folder), {
    folder,
    publish: (edition) => publish(folder, edition),
  });
}

/** As after a real build, the scripts have other names, and the old ones are gone. */
function publish(folder, edition) {
  const assets = join(folder, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const renamed = (name) => name.replace(/\.js$/, `${edition}.js`);
  const names = new RegExp(scripts.join('|'), 'g');
  const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));
  const pages = ['index.html', 'sw.js'].map((name) => join(folder, name));
  for (const path of [...pages, ...scripts.map((name) => join(assets, name))]) {
    rewrite(path, (text) => text.replace(names, renamed));
  }
  for (const name of scripts) renameSync(join(assets, name), join(assets, renamed(name)));
  appendFileSync(pages[0], `<meta name="edition" content="${edition}">`);
  rewrite(pages[1], (text) => text.replace(/(revision"?:")(\w+")/g, `$1${edition}$2`));
}
