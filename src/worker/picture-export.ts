import { workUntil } from '../core/sliced.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { PICTURE_TYPES, type PictureOptions } from '../render/picture/options.ts';
import { beginStill, renderPicture, type Task } from '../render/picture/picture.ts';
import type { World } from '../world/world.ts';
import { TURN_MS } from './taking-turns.ts';

/** A picture of a world as it is now, which is made a turn at a time. */
export class PictureExport {
  private readonly work: Task<Uint8Array>;

  /** @param isOwn it is no room, and so has an engine that can be sampled. */
  constructor(
    world: World,
    isOwn: boolean,
    createEngine: CreateEngine,
    private readonly options: PictureOptions,
  ) {
    // A second engine would take as much memory again.
    this.work =
      options.format !== 'gif' && isOwn
        ? beginStill(world, options, world.status().name)
        : renderPicture(world.pattern(), createEngine, options);
  }

  /** Gives the file, or else the share that is done. */
  takeTurn(): Blob | number {
    const next = workUntil(this.work, performance.now() + TURN_MS);
    if (!next.done) return next.value;
    return new Blob([next.value as BlobPart], { type: PICTURE_TYPES[this.options.format] });
  }
}
