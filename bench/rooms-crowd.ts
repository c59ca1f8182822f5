// Part of the rooms benchmark: a crowd on one `petri serve`, measured from outside it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { socketUrlOf } from '../src/rooms/address.ts';
import { randomPlayer } from '../src/rooms/player.ts';
import { WIRE_VERSION } from '../src/rooms/wire.ts';
import { cpuMs, serve, usageOf } from './rooms-server.ts';

export const CLIENTS = 5000;
export const EDITS_A_SECOND = 100;
export const EDITING_MS = 20_000;

const CLIENTS_PER_ADDRESS = 100;
const JOINING_AT_ONCE = 100;
const PATIENCE_MS = 30_000;
const OPENING_BRACKET = 0x5b;

interface CrowdFigures {
  /** From sending an edit until the last client has it, sorted. */
  readonly delaysMs: number[];
  readonly cores: number;
  /** What the clients themselves take from the same machine. */
  readonly crowdCores: number;
  readonly peakMegabytes: number;
  readonly tickBytes: number;
  readonly population: number;
}

export async function measureCrowd(data: string): Promise<CrowdFigures> {
  const { server, site } = await serve(data);
  const crowd = new Crowd();
  try {
    await crowd.join(socketUrlOf({ site, id: 'main' }));

    const [before, crowdBefore] = [await usageOf(server), process.resourceUsage()];
    const start = performance.now();
    const delaysMs = await crowd.edit();
    const [after, crowdAfter] = [await usageOf(server), process.resourceUsage()];
    const elapsedMs = performance.now() - start;
    const tickBytes = await crowd.weighTick();
    const { population } = await (await fetch(`${site}api/rooms/main`)).json();
    return {
      delaysMs,
      cores: (cpuMs(after) - cpuMs(before)) / elapsedMs,
      crowdCores: (cpuMs(crowdAfter) - cpuMs(crowdBefore)) / elapsedMs,
      peakMegabytes: (after.maxRSS * 1024) / 1e6,
      tickBytes,
      population,
    };
  } finally {
    crowd.leave();
    server.kill('SIGKILL');
  }
}

/** Its clients read only a batch's number: 5,000 reducers in one process would measure that. */
class Crowd {
  private readonly sockets: WebSocket[] = [];
  /** For each batch by its last entry: how many have it, and when the last of them got it. */
  private readonly batches = new Map<number, { clients: number; at: number }>();
  /** For each edit by its counter. */
  private readonly edits = new Map<number, { sentAt: number; seq?: number }>();

  async join(url: string): Promise<void> {
    while (this.sockets.length < CLIENTS) {
      await Promise.all(Array.from({ length: JOINING_AT_ONCE }, () => this.addClient(url)));
    }
    // Time for the last roster.
    await sleep(2000);
  }

  /** An edit that never reaches everyone has an infinite delay. */
  async edit(): Promise<number[]> {
    const start = performance.now();
    const below = (limit: number): number => Math.floor(Math.random() * limit);
    for (let counter = 1; counter <= (EDITS_A_SECOND * EDITING_MS) / 1000; counter++) {
      const due = start + (counter * 1000) / EDITS_A_SECOND;
      if (due > performance.now()) await sleep(due - performance.now());
      // From when it was due, so that a stalled crowd cannot flatter the figure.
      this.edits.set(counter, { sentAt: due });
      const action = { type: 'paint', live: [[below(125), below(128), 3]], dead: [] };
      this.sockets[below(CLIENTS)]!.send(JSON.stringify({ type: 'act', counter, action }));
    }
    const end = performance.now();
    while (this.delays().includes(Infinity) && performance.now() < end + PATIENCE_MS) {
      await sleep(50);
    }
    return this.delays().sort((a, b) => a - b);
  }

  /** The bytes that one client's connection reads for a generation, framing included. */
  async weighTick(): Promise<number> {
    const socket = this.sockets[0]!;
    const connection = (socket as unknown as { _socket: { bytesRead: number } })._socket;
    const next = (): Promise<unknown> =>
      once(socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    await next();
    const before = connection.bytesRead;
    await next();
    return connection.bytesRead - before;
  }

  leave(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private delays(): number[] {
    const complete = [...this.batches].filter(([, { clients }]) => clients === CLIENTS);
    return [...this.edits.values()].map(({ sentAt, seq = Infinity }) => {
      const [, batch] = complete.find(([last]) => last >= seq) ?? [];
      return batch ? batch.at - sentAt : Infinity;
    });
  }

  private async addClient(url: string): Promise<void> {
    const index = this.sockets.length;
    const address = `192.0.2.${Math.floor(index / CLIENTS_PER_ADDRESS)}`;
    const socket = new WebSocket(url, { headers: { 'x-forwarded-for': address } });
    this.sockets.push(socket);
    socket.on('message', (data: Buffer) => this.hear(data));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await once(socket, 'open', { signal });
    const player = randomPlayer(Math.random);
    socket.send(
      JSON.stringify({ type: 'hello', version: WIRE_VERSION, client: `${index}`, player }),
    );
    await once(socket, 'message', { signal });
  }

  private hear(data: Buffer): void {
    if (data[0] === OPENING_BRACKET) {
      const seq = parseInt(data.toString('latin1', 1, 16));
      const clients = (this.batches.get(seq)?.clients ?? 0) + 1;
      this.batches.set(seq, { clients, at: performance.now() });
    } else if (data.includes('"done"')) {
      const { counter, seq } = JSON.parse(data.toString());
      this.edits.get(counter)!.seq = seq;
    }
  }
}
