import { withinBlock, type Block } from '../core/cells/block.ts';
import type { Point } from '../core/cells/cell.ts';
import { visitBlocks } from '../core/cells/cells.ts';
import { LimitError } from '../core/errors.ts';
import type { Engine } from '../engines/engine.ts';
import { MAX_SPAN } from './limits.ts';

/** A pattern on its way, as an analysis watches it. Generations count from its start. */
export interface Run {
  readonly generation: number;
  advance(generations: number): void;
  population(): number;
  /** A point from which the places of the present cells can be counted in plain numbers. */
  origin(): Point;
  /** A block is valid only while it is being visited. */
  visitBlocks(origin: Point, visit: (block: Block, x: number, y: number) => void): void;
}

/** Hears, several times a second, of the furthest generation that a long analysis has reached. */
export type OnProgress = (generation: number) => void;

const PROGRESS_MS = 200;

export class EngineRun implements Run {
  private furthest = 0;
  private nextReport = performance.now() + PROGRESS_MS;

  constructor(
    readonly engine: Engine,
    private readonly onProgress?: OnProgress,
  ) {}

  get generation(): number {
    return Number(this.engine.generation);
  }

  advance(generations: number): void {
    for (let left = BigInt(generations); left > 0n;) {
      left -= this.engine.advance(left, this.onProgress && PROGRESS_MS);
      this.furthest = Math.max(this.furthest, this.generation);
      if (!this.onProgress || performance.now() < this.nextReport) continue;
      this.onProgress(this.furthest);
      this.nextReport = performance.now() + PROGRESS_MS;
    }
  }

  population(): number {
    return Number(this.engine.population());
  }

  origin(): Point {
    const { x, y, width, height } = this.engine.bounds();
    if (width > MAX_SPAN || height > MAX_SPAN) {
      throw new LimitError('its cells lie more than 2^48 apart');
    }
    // On the corner of one of the engine's blocks, so that rows are copied without shifting.
    const corner = this.engine.snapshot();
    const aligned = (at: bigint, corner: bigint): bigint => at - BigInt(withinBlock(at - corner));
    return { x: aligned(x, corner.x), y: aligned(y, corner.y) };
  }

  visitBlocks(origin: Point, visit: (block: Block, x: number, y: number) => void): void {
    visitBlocks(this.engine.snapshot(), origin, visit);
  }
}
