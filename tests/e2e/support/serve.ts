import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs the built `petri serve` on a free port of loopback. */
export async function servePetri() {
  const child = spawn(process.execPath, ['dist/node/petri.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (!address) continue;
    child.stdout.resume();
    return { url: `${address}/`, stop };
  }
  throw new Error('petri serve ended without an address: run `npm run build` first');
}
