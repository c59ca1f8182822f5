import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { PETRI, petri, start } from './petri.ts';

async function serve(args = [], options = {}) {
  const server = start(process.execPath, [PETRI, 'serve', '--port', '0', ...args], options);
  const [, url] = await server.prints(/(https?:\/\/127\.0\.0\.1:\d+\/)\n/);
  return { ...server, url };
}

test('serves the app on loopback until it is told to stop', async () => {
  const { url, child, ended } = await serve();
  expect(await (await fetch(url)).text()).toBe(readFileSync('dist/web/index.html', 'utf8'));
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('says so when its port is taken', async () => {
  const { url } = await serve();
  const result = await petri(['serve', '--port', new URL(url).port]);
  expect(result).toMatchObject({ status: 69, stderr: expect.stringContaining('in use') });
});

test.runIf(findProgram('openssl'))('speaks HTTPS with a certificate', async () => {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=petri ' +
    '-addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'pipe' });
  const { url } = await serve(['--cert', 'cert', '--key', 'key'], { cwd });
  const [response] = await once(get(url, { ca: readFileSync(join(cwd, 'cert')) }), 'response');
  expect(response.resume().statusCode).toBe(200);
});

test.each([
  [64, ['--port', '70000'], 'from 0 to 65535'],
  [64, ['--cert', 'text'], 'needs both'],
  [66, ['--cert', 'none', '--key', 'text'], 'none: no such file'],
  [65, ['--cert', 'text', '--key', 'text'], 'not a PEM certificate'],
])('exits %i for %j', async (status, args, cause) => {
  const result = await petri(['serve', ...args], { cwd: scratchFolder({ text: 'text' }) });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
