import { expect, test } from 'vitest';
import { petri } from '../cli/petri.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { servedSite } from './support/sites.ts';

const HIDE_BINARY = new URL('support/hide-libsql-binary.js', import.meta.url);
const env = { NODE_OPTIONS: `--import ${HIDE_BINARY}` };

test('without libsql’s binary the app is served, and all are told why rooms are not', async () => {
  const site = await servedSite([], { env });
  expect(await (await fetch(site.url)).text()).toContain('manifest.webmanifest');

  const refusal = { status: 503, body: { message: expect.stringMatching(/no store.*libsql/) } };
  expect(await site.call('GET', '')).toMatchObject(refusal);
  expect(await site.call('POST', '/rooms', { size: 40 })).toMatchObject(refusal);
  await expect(site.socket('main', 'feed')).rejects.toThrow('503');
  expect((await fetch(`${site.url}healthz`)).status).toBe(503);

  const { status, stderr } = await site.kill('SIGTERM');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^petri: there are no rooms: .*@libsql\/.*--redis\n/);
});

test('--show has nothing to show then, and says so', async () => {
  const options = { env, cwd: scratchFolder() };
  const { status, stderr } = await petri(['serve', '--port', '0', '--show'], options);
  expect([status, stderr]).toEqual([69, expect.stringContaining('there are no rooms')]);
});
