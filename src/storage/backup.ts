// "Export all" and "Import": everything that the user has made, to one file and back.

import type { Collection } from './collection.ts';
import { addStamps, listStamps } from './own-stamps.ts';
import { encodeStamp } from './stamp-format.ts';
import { readWorldsFile, writeWorldsFile } from './worlds-file.ts';

export interface Tally {
  readonly worlds: number;
  readonly stamps: number;
}

export interface Exported {
  readonly file: Blob;
  readonly unreadable: Tally;
}

export interface Imported {
  readonly added: Tally;
  /** How many were here already. */
  readonly known: number;
}

export async function exportAll(collection: Collection): Promise<Exported> {
  const { readable, unreadable } = await collection.all();
  const { stamps, troubles } = await listStamps();
  const oldestFirst = stamps.map(({ pattern }) => encodeStamp(pattern)).reverse();
  const text = writeWorldsFile({ worlds: readable, stamps: oldestFirst });
  return {
    file: new Blob([text], { type: 'application/json' }),
    unreadable: { worlds: unreadable, stamps: troubles.length },
  };
}

export async function importAll(collection: Collection, file: Blob): Promise<Imported> {
  const { worlds, stamps } = await readWorldsFile(file);
  const added = { worlds: await collection.add(worlds), stamps: await addStamps(stamps) };
  return { added, known: worlds.length + stamps.length - added.worlds - added.stamps };
}
