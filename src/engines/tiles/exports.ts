import type { KernelExports } from '../kernel.ts';

/** What kernels/tiles/index.ts exports; it is documented there. */
export interface TilesExports extends KernelExports {
  setBoard(x: number, y: number, width: number, height: number): void;
  /** Bit planes join the edges of a torus a row at a time, where a seam goes cell by cell. */
  readonly addImage?: (dx: number, dy: number) => void;
  addSeam(...cellsImageAndStep: number[]): void;
  clear(parity: number): void;
  holdOnly(bytes: number): void;
  setParity(parity: number): void;
  writeBlock(x: number, y: number, side: number): void;
  readonly BATCH: { readonly value: number };
  readonly BATCH_WORDS: { readonly value: number };
  writeBatch(squares: number, x: number, y: number): void;
  advance(generations: number, work: number): void;
  generationsDone(): number;
  tilesVisited(): number;
  wordsStepped(): number;
  isAllAsleep(): number;
  readBlock(x: number, y: number): void;
  nextBlock(cursor: number): number;
  blockBytes(): number;
  blockX(): number;
  blockY(): number;
  population(): number;
  bounds(): number;
  sample(x: number, y: number, level: number, columns: number, rows: number): number;
}
