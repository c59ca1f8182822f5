import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Runs the built `petri serve`: by default on a free port of loopback, with rooms of its own. */
export async function servePetri(...options) {
  const data = mkdtempSync(join(tmpdir(), 'petri-'));
  const defaults = ['--port', '0', '--data', data, '--log-level', 'warn'];
  const child = spawn(process.execPath, ['dist/node/petri.js', 'serve', ...defaults, ...options], {
    env: { ...process.env, REDIS_URL: undefined },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (!address) continue;
    child.stdout.resume();
    return { url: `${address}/`, stop };
  }
  throw new Error('petri serve ended without an address: run `npm run build` first');
}
