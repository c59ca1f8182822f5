// A bystander on a server that one address keeps busy with large rooms, measured from outside it.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { MAIN_ROOM, socketUrlOf } from '../src/rooms/address.ts';
import { ROOM_SIDES, ROOM_SPEEDS } from '../src/rooms/limits.ts';
import { TICK } from '../src/rooms/log-entries.ts';
import { BLANK_ROOM, paintOn, Room } from '../src/rooms/room.ts';
import { boxOfBoard, spansOf } from '../src/rooms/spans.ts';
import { WIRE_VERSION } from '../src/rooms/wire.ts';
import { atLeast, median, report, under, type Figure } from './figures.ts';
import { cpuMs, serve, usageOf } from './rooms-server.ts';

const ROOMS = 59;
const SIZE = { width: ROOM_SIDES.most, height: ROOM_SIDES.most };
/** Long enough for each of the rooms, slowed as they are, to store a snapshot. */
const WATCHING_MS = 45_000;
const BETWEEN_EDITS_MS = 50;
const STEPS = 200;

const GREEDY = { 'x-forwarded-for': '192.0.2.1' };
const BYSTANDER = { 'x-forwarded-for': '192.0.2.2' };
const SOUP = spansOf(soup(boxOfBoard(SIZE), 0.35, seededRandom(1)), boxOfBoard(SIZE));

/** Prints a table, and says if all targets hold. */
export async function benchNeighbours(): Promise<boolean> {
  const data = mkdtempSync(join(tmpdir(), 'petri-bench-'));
  const title = `Neighbours: one address runs ${ROOMS} soups of ${SIZE.width}² at full speed`;
  try {
    return report(title, [stepFigure(), ...(await bystanderFigures(data))]);
  } finally {
    rmSync(data, { recursive: true });
  }
}

function stepFigure(): Figure {
  const room = new Room({ ...BLANK_ROOM, ...SIZE });
  paintOn(room.board, { type: 'paint', live: SOUP, dead: [] }, '#09705e');
  const times = Array.from({ length: STEPS }, () => {
    const start = performance.now();
    room.apply(TICK);
    return performance.now() - start;
  });
  return { name: 'a step of one such soup, median', value: median(times), unit: 'ms' };
}

async function bystanderFigures(data: string): Promise<Figure[]> {
  const { server, site } = await serve(data);
  const sockets: WebSocket[] = [];
  const call = async (headers: Record<string, string>, path: string, body?: object) => {
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    const response = await fetch(`${site}api/rooms${path}`, request);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as { id: string; generation: number };
  };
  const watch = async (headers: Record<string, string>, id: string): Promise<void> => {
    const socket = new WebSocket(socketUrlOf({ site, id }), { headers });
    sockets.push(socket);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', version: WIRE_VERSION, client: 'watcher' }));
    await once(socket, 'message');
  };
  try {
    const settings = { ...SIZE, speed: ROOM_SPEEDS.most, live: SOUP };
    const ids: string[] = [];
    while (ids.length < ROOMS) ids.push((await call(GREEDY, '', settings)).id);
    await Promise.all([...ids.map((id) => watch(GREEDY, id)), watch(BYSTANDER, MAIN_ROOM)]);
    const first = await call(BYSTANDER, `/${MAIN_ROOM}/speed`, { speed: ROOM_SPEEDS.most });

    const [start, before] = [performance.now(), await usageOf(server)];
    const delays: number[] = [];
    let last = first;
    while (performance.now() - start < WATCHING_MS) {
      await sleep(BETWEEN_EDITS_MS);
      const sentAt = performance.now();
      last = await call(BYSTANDER, `/${MAIN_ROOM}/patterns`, { name: 'glider' });
      delays.push(performance.now() - sentAt);
    }
    const elapsedMs = performance.now() - start;
    const cores = (cpuMs(await usageOf(server)) - cpuMs(before)) / elapsedMs;
    const pace = ((last.generation - first.generation) * 1000) / elapsedMs;
    const p99 = delays.toSorted((a, b) => a - b)[Math.ceil(delays.length * 0.99) - 1]!;
    return [
      atLeast(14, 'a second', "generations in the bystander's room", pace),
      under(50, 'ms', "the bystander's edit, median", median(delays)),
      under(50, 'ms', "the bystander's edit, p99", p99),
      { name: 'the server', value: cores * 100, unit: '% of a core' },
    ];
  } finally {
    for (const socket of sockets) socket.terminate();
    server.kill('SIGKILL');
  }
}
