import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { WebSocket } from 'ws';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { MAIN_ROOM, socketUrlOf } from '../src/rooms/address.ts';
import { TICK } from '../src/rooms/log-entries.ts';
import { RoomClient } from '../src/rooms/room-client.ts';
import { boxOfBoard, spansOf } from '../src/rooms/spans.ts';
import { createServer } from '../src/server/server.ts';
import { SqliteStore } from '../src/server/stores/sqlite-store.ts';
import { report, under, type Figure } from './figures.ts';
import { CLIENTS, EDITING_MS, EDITS_A_SECOND, measureCrowd } from './rooms-crowd.ts';

const TICKS = 100_000;
const WARM_UP_TICKS = 20_000;
const TICKS_AT_ONCE = 20;

/** Measures rooms on loopback and SQLite, prints a table, and says if all targets hold. */
export async function benchRooms(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'petri-bench-'));
  try {
    const load = `${EDITS_A_SECOND} edits a second for ${EDITING_MS / 1000} s`;
    const title = `Rooms: ${CLIENTS.toLocaleString('en')} clients in one room, ${load}`;
    const crowd = await crowdFigures(join(folder, 'crowd'));
    return report(title, [...crowd, ...(await enduranceFigures(join(folder, 'endurance')))]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function crowdFigures(data: string): Promise<Figure[]> {
  const { delaysMs, cores, crowdCores, peakMegabytes, tickBytes, population } =
    await measureCrowd(data);
  const percentile = (part: number): number => delaysMs[Math.ceil(delaysMs.length * part) - 1]!;
  return [
    under(500, 'ms', 'from an edit to every client, median', percentile(0.5)),
    under(500, 'ms', 'from an edit to every client, p99', percentile(0.99)),
    under(50, '% of a core', 'the server', cores * 100),
    { name: 'the clients, on the same machine', value: crowdCores * 100, unit: '% of a core' },
    under(200, 'MB', 'the server at its largest', peakMegabytes),
    under(32, 'bytes', `a tick, with ${population} cells alive`, tickBytes),
  ];
}

/** A room with one client, ticked as fast as the store allows. */
async function enduranceFigures(data: string): Promise<Figure[]> {
  const store = new SqliteStore(data);
  const server = await createServer({ webRoot: data, store });
  const site = `${await server.listen({ host: '127.0.0.1', port: 0 })}/`;
  const roomClient = new RoomClient(() => new WebSocket(socketUrlOf({ site, id: MAIN_ROOM })));
  try {
    const frame = boxOfBoard((await roomClient.joined()).board);
    const { replica } = await server.rooms.open(MAIN_ROOM);
    const live = spansOf(soup(frame, 0.35, seededRandom(1)), frame);
    await replica.append({ type: 'paint', live, dead: [], colour: '#09705e' });

    const after = async (ticks: number): Promise<{ memory: number; disk: number }> => {
      for (let done = 0; done < ticks; done += TICKS_AT_ONCE) {
        await Promise.all(Array.from({ length: TICKS_AT_ONCE }, () => replica.append(TICK)));
      }
      const sizes = readdirSync(data).map((file) => statSync(join(data, file)).size);
      return { memory: memoryInUse(), disk: sizes.reduce((sum, size) => sum + size) };
    };
    const [warm, end] = [await after(WARM_UP_TICKS), await after(TICKS)];
    const span = `over ${TICKS.toLocaleString('en')} ticks`;
    return [
      under(1000, 'KB', `growth of the heap ${span}`, (end.memory - warm.memory) / 1000),
      under(100, 'KB', `growth of the database ${span}`, (end.disk - warm.disk) / 1000),
    ];
  } finally {
    roomClient.leave();
    await server.close();
  }
}

function memoryInUse(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Buffers that one collection finds dead are freed by the next.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
