import { moveCells, type Cells } from '../core/cells/cells.ts';
import { workUntil, type Sliced } from '../core/sliced.ts';

/** Packs an engine's cells a slice at a time, and keeps them, so that all who ask share one copy. */
export class Packer {
  private work?: Sliced<Cells>;
  private packed?: Cells;

  constructor(private readonly pack: () => Sliced<Cells>) {}

  /** Must be called whenever the cells change. */
  forget(): void {
    this.work = this.packed = undefined;
  }

  cells(): Cells {
    this.workFor(Infinity);
    // Each caller gets its own, so that what one of them unpacks is not held here.
    return moveCells(this.packed!, 0n, 0n);
  }

  /** Does one slice at least, and says whether all is done. */
  workFor(budgetMs: number): boolean {
    if (this.packed) return true;
    const work = this.work ?? this.pack();
    // Work that has thrown cannot go on.
    this.work = undefined;
    this.packed = workUntil(work, performance.now() + budgetMs).value;
    this.work = work;
    return Boolean(this.packed);
  }
}
