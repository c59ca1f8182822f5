import { readFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hostedSite } from './support/sites.ts';

const WEB_ROOT = `${process.cwd()}/dist/web`;
const [SCRIPT] = /\/assets\/[\w-]+\.js/.exec(readFileSync(`${WEB_ROOT}/index.html`, 'utf8'));
const [KERNEL] = /assets\/[\w.-]+\.wasm/.exec(readFileSync(`${WEB_ROOT}/sw.js`, 'utf8'));

const UNPACK = { br: brotliDecompressSync, gzip: gunzipSync, undefined: (bytes) => bytes };

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', undefined],
])('to one who accepts %s, the built app comes as %s', async (accepted, encoding) => {
  const { server } = await hostedSite({ webRoot: WEB_ROOT });
  for (const [url, type, caching] of [
    ['/', 'text/html', 'no-cache'],
    ['/sw.js', 'javascript', 'no-cache'],
    ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    [SCRIPT, 'javascript', 'immutable'],
    [`/${KERNEL}`, 'application/wasm', 'immutable'],
  ]) {
    const sent = { 'accept-encoding': accepted };
    const { headers, rawPayload } = await server.inject({ url, headers: sent });
    expect(headers['content-encoding'], url).toBe(encoding);
    expect(headers, url).toMatchObject({
      vary: 'accept-encoding',
      'content-type': expect.stringContaining(type),
      'cache-control': expect.stringContaining(caching),
    });
    const file = readFileSync(WEB_ROOT + (url === '/' ? '/index.html' : url));
    expect(UNPACK[encoding](rawPayload).equals(file), url).toBe(true);

    const again = await server.inject({ url, headers: { ...sent, 'if-none-match': headers.etag } });
    expect([again.statusCode, again.headers.vary], url).toEqual([304, 'accept-encoding']);
  }
});

test('a picture comes as it is', async () => {
  const { server } = await hostedSite({ webRoot: WEB_ROOT });
  const request = { url: '/icons/icon-192.png', headers: { 'accept-encoding': 'gzip, br' } };
  const { statusCode, headers } = await server.inject(request);
  expect([statusCode, headers['content-encoding']]).toEqual([200, undefined]);
});
