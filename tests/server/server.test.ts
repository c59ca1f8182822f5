import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addressesOf } from '../../src/server/addresses.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { hostedSite } from './support/sites.ts';

async function request(url) {
  const folder = scratchFolder({ 'private.txt': 'private' });
  const webRoot = join(folder, 'web');
  mkdirSync(join(webRoot, 'assets'), { recursive: true });
  for (const file of ['index.html', 'sw.js', 'manifest.webmanifest', 'assets/tiles-1a2b.wasm']) {
    writeFileSync(join(webRoot, file), file);
  }
  return (await hostedSite({ webRoot })).server.inject(url);
}

test.each([
  ['/', 'text/html', 'no-cache'],
  ['/sw.js', 'javascript', 'no-cache'],
  ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['/assets/tiles-1a2b.wasm', 'application/wasm', 'public, max-age=31536000, immutable'],
])('%s is %s, cached with %s', async (url, type, caching) => {
  expect((await request(url)).headers).toMatchObject({
    'content-type': expect.stringContaining(type),
    'cache-control': caching,
  });
});

test('scripts come only from the server itself', async () => {
  const policy = (await request('/')).headers['content-security-policy'];
  expect(policy.split('; ')).toContain("script-src 'self' 'wasm-unsafe-eval'");
});

test.each(['/assets/gone.js', '/%2e%2e/private.txt'])('%s is not served', async (url) => {
  const { statusCode, headers } = await request(url);
  expect([403, 404]).toContain(statusCode);
  expect(headers['cache-control']).toBeUndefined();
});

test('a phone is offered the real network first, and nothing on loopback', () => {
  const interfaces = () => ({
    lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
    docker0: [{ family: 'IPv4', address: '172.17.0.1' }],
    wlan0: [
      { family: 'IPv6', address: 'fe80::1' },
      { family: 'IPv4', address: '192.168.1.7' },
    ],
  });
  expect(addressesOf('http', { address: '0.0.0.0', port: 81 }, interfaces)).toEqual({
    local: 'http://127.0.0.1:81/',
    network: ['http://192.168.1.7:81/', 'http://172.17.0.1:81/'],
  });
  expect(addressesOf('https', { address: '::1', port: 81 }, interfaces)).toEqual({
    local: 'https://[::1]:81/',
    network: [],
  });
});
