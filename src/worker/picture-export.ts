import { workUntil } from '../core/sliced.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { PICTURE_TYPES, type PictureOptions } from '../render/picture/options.ts';
import { beginStill, renderPicture, type Task } from '../render/picture/picture.ts';
import { animate, partToAnimate } from './gif-export.ts';
import { patternOf, replayed, TURN_MS, type Board } from './taking-turns.ts';

/** Works on a picture for a turn. Gives the file, or else the share that is done. */
export type PictureTurn = () => Blob | number;

/**
 * Starts on a picture of the world on the board.
 *
 * @param isOwn it is no room, and so has an engine that can be sampled.
 */
export async function beginPicture(
  board: Board,
  isOwn: boolean,
  createEngine: CreateEngine,
  options: PictureOptions,
): Promise<PictureTurn> {
  const { world } = board;
  let work: Task<Uint8Array>;
  if (!isOwn) {
    work = renderPicture(world.pattern(), createEngine, options);
  } else if (options.format === 'gif') {
    work = animate(partToAnimate(await patternOf(board), world, options), createEngine, options);
  } else {
    // A second engine would take as much memory again.
    await replayed(board);
    work = beginStill(world, options, world.status().name);
  }
  return () => {
    const next = workUntil(work, performance.now() + TURN_MS);
    if (!next.done) return next.value;
    return new Blob([next.value as BlobPart], { type: PICTURE_TYPES[options.format] });
  };
}
