import { BLOCK_SIZE } from '../core/cells/block.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { countBlocks, visitBlocks, type Cells } from '../core/cells/cells.ts';
import { packTree } from '../core/cells/packed-cells.ts';
import { MAX_BLOCKS, MEGABYTE } from '../core/limits.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { allAtOnce } from '../core/sliced.ts';
import type { Engine } from '../engines/engine.ts';
import type { Theme } from '../render/palette.ts';
import { beginStill } from '../render/picture/picture.ts';
import { noteGarbage } from '../core/garbage.ts';
import { decodePattern, prepareToDecode } from '../storage/world-reader.ts';
import { withRoomForSaves } from './memory-budget.ts';
import { letRequestsIn } from './taking-turns.ts';
import type { WorldSession } from './world-session.ts';

const SIZE = 320;

/** Packed cells beyond this would need an engine that has no room beside the open world's. */
const MOST_BYTES = 24 * MEGABYTE;
const MOST_LEVELS = 50;

let last: Promise<unknown> = Promise.resolve();

/** One at a time, as each needs all of a world's cells. */
export function thumbnailOf(session: WorldSession, id: string, theme: Theme): Promise<Blob> {
  const thumbnail = last.then(() => draw(session, id, theme));
  last = thumbnail.catch(() => undefined);
  return thumbnail;
}

async function draw(session: WorldSession, id: string, theme: Theme): Promise<Blob> {
  const inMemory = session.inMemory().find((open) => open.id === id)?.world;
  const subject = inMemory ?? (await engineOf(session, id));
  await letRequestsIn();
  const still = beginStill(subject, { format: 'png', size: SIZE, theme });
  await letRequestsIn();
  const png = allAtOnce(still);
  return new Blob([png as BlobPart], { type: 'image/png' });
}

async function engineOf(session: WorldSession, id: string): Promise<Engine> {
  const saved = (await session.store.get(id)).pattern;
  await prepareToDecode(saved);
  const whole = decodePattern(saved);
  // The record and the engine, which will be done with in a moment.
  noteGarbage(4 * saved.tree.byteLength);
  const pattern = isTooLarge(whole.cells) ? cellForEachBlock(whole.cells) : whole;
  return withRoomForSaves(await session.enginesFor([pattern.rule]))(pattern);
}

function isTooLarge(cells: Cells): boolean {
  const canBeListed = cells.level <= MOST_LEVELS && countBlocks(cells) <= 2 * MAX_BLOCKS;
  return canBeListed && packTree(cells).byteLength > MOST_BYTES;
}

function cellForEachBlock(cells: Cells): Pattern {
  const builder = new CellsBuilder();
  visitBlocks(cells, cells, (_, x, y) => builder.set(x / BLOCK_SIZE, y / BLOCK_SIZE));
  return createPattern({ cells: builder.build() });
}
