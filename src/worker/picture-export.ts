import { workUntil } from '../core/sliced.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { PICTURE_TYPES, type PictureOptions } from '../render/picture/options.ts';
import { beginStill, renderPicture, type Task } from '../render/picture/picture.ts';
import type { World } from '../world/world.ts';
import { TURN_MS } from './taking-turns.ts';

/** A picture of a world as it is now, or at the end of its replay. It is made a turn at a time. */
export class PictureExport {
  private work?: Task<Uint8Array>;

  /** @param isOwn it is no room, and so has an engine that can be sampled. */
  constructor(
    private readonly world: World,
    private readonly isOwn: boolean,
    private readonly createEngine: CreateEngine,
    private readonly options: PictureOptions,
  ) {
    this.work = this.begin();
  }

  /** Gives the file, or else the share that is done. */
  takeTurn(): Blob | number {
    if (!(this.work ??= this.begin())) return 0;
    const next = workUntil(this.work, performance.now() + TURN_MS);
    if (!next.done) return next.value;
    return new Blob([next.value as BlobPart], { type: PICTURE_TYPES[this.options.format] });
  }

  private begin(): Task<Uint8Array> | undefined {
    const { world, options } = this;
    if (world.replayTo !== undefined) return undefined;
    // A second engine would take as much memory again.
    return options.format !== 'gif' && this.isOwn
      ? beginStill(world, options, world.status().name)
      : renderPicture(world.pattern(), this.createEngine, options);
  }
}
