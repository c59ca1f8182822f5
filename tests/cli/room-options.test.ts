import { expect, test } from 'vitest';
import { servedSite } from '../server/support/sites.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { petri } from './petri.ts';

test('watch says that a room ignores --speed', async () => {
  const { url } = await servedSite();
  expect((await petri(['watch', url, '--speed', '60'])).stderr).toMatch(/--speed is ignored/);
  expect((await petri(['watch', url])).stderr).not.toMatch(/ignored/);
});

test('a server that cannot listen leaves the public room as it is', async () => {
  const data = scratchFolder();
  const first = await servedSite(['--data', data, '--size', '40', '--admin-token', 'secret']);
  await first.kill('SIGTERM');
  const { url } = await servedSite();
  const args = ['serve', '--data', data, '--size', '8', '--port', new URL(url).port];
  expect(await petri(args)).toMatchObject({ status: 69, stderr: expect.stringMatching(/in use/) });

  const again = await servedSite(['--data', data, '--admin-token', 'secret']);
  const room = await (await fetch(`${again.url}api/rooms/main`)).json();
  expect(room).toMatchObject({ width: 40, height: 40 });
});
