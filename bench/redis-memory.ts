// npx tsx bench/redis-memory.ts: what a room takes in Redis, for docs/deploying.md.
import { Redis } from 'ioredis';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { TICK, type LogEntry } from '../src/rooms/log-entries.ts';
import { BLANK_ROOM } from '../src/rooms/room.ts';
import { boxOfBoard, spansOf } from '../src/rooms/spans.ts';
import { Replica, SNAPSHOT_EVERY } from '../src/server/rooms/replica.ts';
import { RedisStore } from '../src/server/stores/redis-store.ts';
import { startRedis } from '../tests/server/support/redis.ts';
import { Table } from './table.ts';

const COLOURS = ['#e6194b', '#3cb44b', '#4363d8', '#f58231', '#911eb4', '#42d4f4'];

const cleanUps: (() => unknown)[] = [];
const { url } = await startRedis((cleanUp: () => unknown) => cleanUps.push(cleanUp));
const store = await RedisStore.connect(url);
const admin = new Redis(url);

async function kilobytesOf(id: string): Promise<string> {
  const keys = await admin.keys(`*{${id}}*`);
  const sizes = await Promise.all(keys.map((key) => admin.memory('USAGE', key, 'SAMPLES', 0)));
  return `${(sizes.reduce<number>((sum, size) => sum + size!, 0) / 1000).toFixed(1)} KB`;
}

try {
  const table = new Table('A room in Redis, with a soup in six colours');
  for (const side of [128, 512]) {
    const id = `side-${side}`;
    await store.create(id, { ...BLANK_ROOM, width: side, height: side }, '', 10);
    const replica = new Replica(id, store, (await store.read(id))!);
    const row: Record<string, string> = { Board: `${side}×${side}`, Empty: await kilobytesOf(id) };
    const frame = boxOfBoard(replica.room.board);
    const paints = COLOURS.map((colour, seed): LogEntry => {
      const live = spansOf(soup(frame, 0.07, seededRandom(seed + 1)), frame);
      return { type: 'paint', live, dead: [], colour };
    });
    for (const paint of paints) await replica.append(paint);
    // The log is at its longest just before a snapshot trims it.
    for (const snapshots of [2, 16]) {
      while (replica.room.seq < snapshots * SNAPSHOT_EVERY - 1) await replica.append(TICK);
      row[`Generation ${replica.room.generation}`] = await kilobytesOf(id);
    }
    table.add(row);
  }
} finally {
  admin.disconnect();
  await store.close();
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
