import { BLOCK_SIZE, type Block } from './block.ts';

const MAX_BLOCKS_PER_SLAB = 256;

/** Hands out empty blocks. A buffer costs far more than a view, so they share slabs. */
export class BlockPool {
  private slab = new ArrayBuffer(0);
  private used = 0;
  private taken = 0;

  take(planes: number): Block {
    const rows = planes * BLOCK_SIZE;
    const bytes = rows * Uint32Array.BYTES_PER_ELEMENT;
    this.taken++;
    if (this.used + bytes > this.slab.byteLength) {
      // Slabs grow with the pattern, so that a small one wastes little.
      this.slab = new ArrayBuffer(bytes * Math.min(this.taken, MAX_BLOCKS_PER_SLAB));
      this.used = 0;
    }
    const block = new Uint32Array(this.slab, this.used, rows);
    this.used += bytes;
    return block;
  }
}
