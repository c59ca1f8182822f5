import type { Writable } from 'node:stream';
import { MAIN_ROOM } from '../../../rooms/address.ts';
import type { Room } from '../../../rooms/room.ts';
import { boardAsText } from '../../../server/rooms/board-formats.ts';
import type { Directory } from '../../../server/rooms/directory.ts';
import type { Replica } from '../../../server/rooms/replica.ts';

const RENEW_MS = 1000;
const MOST_UNREAD = 4 * 1024 * 1024;

/** Prints the public room at each generation, and so keeps it awake. */
export async function printMainRoom(directory: Directory, output: Writable): Promise<void> {
  let watched: Replica | undefined;
  let printed: number | undefined;

  const print = ({ generation, board }: Room): void => {
    // Generations are skipped rather than piled up for a reader that has stopped reading.
    if (generation === printed || output.writableLength > MOST_UNREAD) return;
    printed = generation;
    output.write(`\nGeneration ${generation}\n${boardAsText(board)}`);
  };
  const renew = async (): Promise<void> => {
    const { replica } = await directory.open(MAIN_ROOM);
    if (replica === watched) return;
    watched = replica;
    replica.changes.subscribe(() => print(replica.room));
    print(replica.room);
  };

  await renew();
  // The room itself logs an outage.
  setInterval(() => void renew().catch(() => {}), RENEW_MS).unref();
}
