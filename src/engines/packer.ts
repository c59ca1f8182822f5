import { moveCells, type Cells } from '../core/cells/cells.ts';
import { Resumable, type Sliced } from '../core/sliced.ts';

/** Packs an engine's cells a slice at a time, and keeps them, so that all who ask share one copy. */
export class Packer {
  private readonly packing: Resumable<Cells>;
  private packed?: Cells;

  constructor(pack: () => Sliced<Cells>) {
    this.packing = new Resumable(pack);
  }

  /** Must be called whenever the cells change. */
  forget(): void {
    this.packing.drop();
    this.packed = undefined;
  }

  cells(): Cells {
    this.workFor(Infinity);
    // Each caller gets its own, so that what one of them unpacks is not held here.
    return moveCells(this.packed!, 0n, 0n);
  }

  /** Does one slice at least, and says whether all is done. */
  workFor(budgetMs: number): boolean {
    this.packed ??= this.packing.workUntil(performance.now() + budgetMs).value;
    return Boolean(this.packed);
  }
}
