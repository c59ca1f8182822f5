// The built `petri serve` in a process of its own, for the benchmarks of rooms.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Loaded into the server, so that it can be asked what it has used. */
const METER = `data:text/javascript,process.on('message', () => process.send(process.resourceUsage()))`;

/** It believes `X-Forwarded-For`, so that one process can play many addresses. */
export async function serve(data: string): Promise<{ server: ChildProcess; site: string }> {
  const args = ['serve', '--port', '0', '--data', data, '--trust-proxy', 'loopback'];
  const server = fork('dist/node/petri.js', [...args, '--log-level', 'warn'], {
    execArgv: ['--import', METER],
    env: {},
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [greeting] = await once(server.stdout!, 'data');
  return { server, site: /http:\S+/.exec(String(greeting))![0] };
}

export async function usageOf(server: ChildProcess): Promise<NodeJS.ResourceUsage> {
  server.send('usage');
  return (await once(server, 'message'))[0];
}

export function cpuMs({ userCPUTime, systemCPUTime }: NodeJS.ResourceUsage): number {
  return (userCPUTime + systemCPUTime) / 1000;
}
