import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { addServeOptions } from '../../src/cli/commands/serve/options.ts';
import { servedSite as serve } from '../server/support/sites.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { jsonLines, PETRI, petri, start } from './petri.ts';

test('serves the app on loopback until it is told to stop', async () => {
  const { url, child, ended } = await serve();
  expect(await (await fetch(url)).text()).toBe(readFileSync('dist/web/index.html', 'utf8'));
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('says so when its port is taken', async () => {
  const { url } = await serve();
  const result = await petri(['serve', '--port', new URL(url).port], { cwd: scratchFolder() });
  expect(result).toMatchObject({ status: 69, stderr: expect.stringContaining('in use') });
});

describe.runIf(findProgram('openssl'))('with a self-signed certificate', () => {
  function selfSigned() {
    const cwd = scratchFolder();
    const request =
      'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=petri ' +
      '-addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', request.split(' '), { cwd, stdio: 'pipe' });
    return { cwd, cert: readFileSync(join(cwd, 'cert')), key: readFileSync(join(cwd, 'key')) };
  }

  test('speaks HTTPS', async () => {
    const { cwd, cert } = selfSigned();
    const { url } = await serve(['--cert', 'cert', '--key', 'key'], { cwd });
    const [response] = await once(get(url, { ca: cert }), 'response');
    expect(response.resume().statusCode).toBe(200);
  });

  test('refuses a Redis that shows it, and leaves no second handshake under way', async () => {
    const { cwd, cert, key } = selfSigned();
    const redis = createTlsServer({ cert, key }).listen(0, '127.0.0.1');
    onTestFinished(() => void redis.close());
    const called = vi.fn();
    await once(redis.on('connection', called), 'listening');
    const url = `rediss://127.0.0.1:${redis.address().port}`;
    const { status, stderr } = await petri(['serve', '--redis', url], { cwd });
    expect([status, stderr]).toEqual([69, expect.stringMatching(/self-signed certificate\n$/)]);
    expect(called).toHaveBeenCalledOnce();
  });
});

test('says goodbye to its sockets, and logs JSON without tokens', async () => {
  const site = await serve(['--admin-token', 'secret']);
  const { closed } = await site.socket('main', 'feed');
  await site.post('main', 'stop?token=secret', undefined, { authorization: 'Bearer secret' });
  const { status, stderr } = await site.kill('SIGTERM');
  expect([status, await closed]).toEqual([0, { code: 4503, reason: 'the server is restarting' }]);
  expect(jsonLines(stderr).map(({ req }) => req?.url)).toContain('/api/rooms/main/stop');
  expect(stderr).not.toContain('secret');
});

test('takes -addr and -size, and --show prints each generation', async () => {
  const args = [PETRI, 'serve', '-addr', '0', '-size', '4', '--show'];
  const { prints } = start(process.execPath, args, { cwd: scratchFolder(), env: {} });
  expect(await prints(/Generation 0\n(\.{4}\n){4}\nGeneration 1\n/)).toBeTruthy();
});

test.each([
  [[], { PORT: '81' }, { port: 81, host: '0.0.0.0' }],
  [['--port', '82'], { PORT: '81' }, { port: 82, host: '127.0.0.1' }],
  [
    [],
    { PORT: '', PETRI_DATA: '', PETRI_LOG_LEVEL: '' },
    { host: '127.0.0.1', data: 'petri-data' },
  ],
  [['--addr', ':83'], {}, { port: 83, host: '0.0.0.0' }],
  [
    ['--addr', '[::1]:84'],
    { REDIS_URL: 'redis://r' },
    { port: 84, host: '::1', redis: 'redis://r' },
  ],
])('%j with %j means %j', (args, environment, meaning) => {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const command = new Command().action(() => {});
  addServeOptions(command);
  expect(command.parse(args, { from: 'user' }).opts()).toMatchObject(meaning);
});

test.each([
  [64, ['--size', '513'], 'from 3 to 512'],
  [64, ['--redis', 'localhost'], 'written like redis://'],
  [69, ['--data', 'text'], 'cannot keep rooms in text'],
  [64, ['--port', '70000'], 'from 0 to 65535'],
  [64, ['--cert', 'text'], 'needs both'],
  [66, ['--cert', 'none', '--key', 'text'], 'none: no such file'],
  [65, ['--cert', 'text', '--key', 'text'], 'not a PEM certificate'],
])('exits %i for %j', async (status, args, cause) => {
  const result = await petri(['serve', ...args], { cwd: scratchFolder({ text: 'text' }) });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
