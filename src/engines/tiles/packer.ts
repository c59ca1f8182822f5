import type { Point } from '../../core/cells/cell.ts';
import { moveCells, type Cells } from '../../core/cells/cells.ts';
import { SQUARES_A_SLICE, TreeWriter, type Placement } from '../../core/cells/tree-writer.ts';
import type { Sliced } from '../../core/sliced.ts';
import type { SharedBlock } from '../kernel.ts';
import type { TilesExports } from './exports.ts';

/** Packs a kernel's cells a slice at a time, and keeps them. It is of no use once they change. */
export class Packer {
  private work?: Sliced<Cells>;
  private packed?: Cells;

  /** @param origin where the kernel's 0,0 lies on the board. */
  constructor(
    private readonly kernel: TilesExports,
    private readonly shared: SharedBlock,
    private readonly origin: Point,
  ) {}

  cells(): Cells {
    this.workFor(Infinity);
    // Each caller gets its own, so that what one of them unpacks is not held here.
    return moveCells(this.packed!, 0n, 0n);
  }

  /** Does one slice at least, and says whether all is done. */
  workFor(budgetMs: number): boolean {
    if (this.packed) return true;
    const deadline = performance.now() + budgetMs;
    const work = this.work ?? this.pack();
    // Work that has thrown cannot go on.
    this.work = undefined;
    do this.packed = work.next().value || undefined;
    while (!this.packed && performance.now() < deadline);
    this.work = work;
    return Boolean(this.packed);
  }

  private *pack(): Sliced<Cells> {
    const { kernel } = this;
    // Tiles hold each cell twice, so the words take a little over half as many bytes at most.
    const writer = new TreeWriter(Math.ceil(kernel.memory.buffer.byteLength / 7));
    const placed: Placement = { columns: [], rows: [], squares: [] };
    for (let cursor = kernel.nextBlock(0); cursor; cursor = kernel.nextBlock(cursor)) {
      placed.columns.push(kernel.blockX());
      placed.rows.push(kernel.blockY());
      if (placed.squares.push(writer.add(this.shared.rows)) % SQUARES_A_SLICE === 0) yield;
    }
    return yield* writer.gather(placed, this.origin);
  }
}
