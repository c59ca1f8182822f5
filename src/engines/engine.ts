import type { Cell, Point, State } from '../core/cells/cell.ts';
import type { Cells } from '../core/cells/cells.ts';
import type { Box } from '../core/geometry/box.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import type { Sliced } from '../core/sliced.ts';

export type Algorithm = 'tiles' | 'hashlife';

/** What can be asked for: an algorithm, or moving between them. */
export type EngineName = Algorithm | 'auto';

/** A rectangle of samples, each standing for a square of 2^level cells a side. */
export interface SampleRegion extends Point {
  readonly level: number;
  readonly columns: number;
  readonly rows: number;
}

/**
 * A region's samples, row by row. At level 0 a sample is a cell's state. Above that it is how
 * full its square is, from 0 for empty to 255; one cell is enough to make it 1. Only the cells
 * that count as population fill it.
 */
export interface Samples extends SampleRegion {
  readonly values: Uint8Array;
  /**
   * Above level 0, in a rule of more than two states: the state that stands for each square, which
   * is 0 only if all of it is. That is its lowest; in History and Super, its highest, live ones
   * first. Above the level of a block, an engine may let the fullest block answer.
   */
  readonly states?: Uint8Array;
  /** Where cells have colours of their own: 0xaarrggbb for each sample, `aa` being its opacity. */
  readonly colours?: Uint32Array;
}

/**
 * Holds cells and advances them. Its rule and topology are fixed: to change either, make another
 * engine from a snapshot. Past its memory budget it throws a `LimitError`, and still holds the
 * last whole generation. Whatever it holds can be loaded under the same budget.
 */
export interface Engine extends Rulestring {
  /** The algorithm at work now. */
  readonly name: Algorithm | 'reference';
  readonly simd: boolean;
  readonly generation: bigint;
  /** What its kernel's memory has grown to. That never shrinks. */
  readonly bytes: number;

  /** Counts dying cells too, but not the dead marks of History and Super. */
  population(): bigint;
  /** The tight box around every cell that is not in state 0. */
  bounds(): Box;
  stateAt(point: Point): State;
  /** The cells in a box, at a cost that does not follow those outside it. */
  cellsIn(box: Box): Cells;
  snapshot(): Cells;
  /**
   * Works on the snapshot for about `budgetMs`, and says whether `snapshot` will now answer at
   * once. Any change to the cells starts that work anew.
   */
  prepareSnapshot?(budgetMs: number): boolean;

  /**
   * Samples a region, at a cost that follows its size and not the population. The result covers
   * the region asked for, but may start up to a sample earlier, on the engine's own lattice. Its
   * values are valid until the next call on this engine.
   */
  sample(region: SampleRegion): Samples;

  /** Replaces everything, or nothing if it throws. Cells off the board are dropped. */
  load(cells: Cells, generation: bigint): void;
  /** Loads an engine that has no cells yet. It is of no use until that is done, or if that throws. */
  fill?(cells: Cells, generation: bigint): Sliced<void>;
  /** Cells off the board are dropped here too. If it throws, some may have been set. */
  edit(cells: Iterable<Cell>): void;
  /**
   * Kills everything in `clear`, and then sets those cells that are not dead, which must suit the
   * rule and the board. Its cost does not follow the rest of the world. If it throws, some may be done.
   */
  place(cells: Cells, clear?: Box): void;

  /**
   * Advances by `generations`, or stops short once about `budgetMs` has passed. It may stop in
   * mid-leap with none done: asked again for the rest, it goes on from where it was.
   *
   * @returns how many generations it advanced.
   */
  advance(generations: bigint, budgetMs?: number): bigint;
}
