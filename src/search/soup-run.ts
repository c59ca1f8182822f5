import type { Run } from '../analysis/run.ts';
import type { Block } from '../core/cells/block.ts';
import type { Point } from '../core/cells/cell.ts';
import { LimitError } from '../core/errors.ts';
import type { Kernel, KernelExports } from '../engines/kernel.ts';
import { visitSoup, type SoupSource } from './soups.ts';

/** See engines/kernels/soups. */
export interface SoupExports extends KernelExports {
  begin(): void;
  setCell(x: number, y: number): void;
  advance(generations: number): boolean;
  population(): number;
  squareCount(): number;
  squareX(index: number): number;
  squareY(index: number): number;
  readSquare(index: number): void;
}

/** The soup needs an engine, whose board has no end. */
export class OutgrownError extends Error {}

const SQUARE_SIZE = 12;
const ORIGIN: Point = { x: 0n, y: 0n };

/** One soup after another, in the kernel that is made for them. */
export class SoupRun implements Run {
  generation = 0;
  private readonly kernel: SoupExports;
  private readonly square: Block;

  constructor(
    kernel: Kernel<SoupExports>,
    private readonly source: SoupSource,
  ) {
    this.kernel = kernel.start(source.rule, 0, {
      outOfMemory: () => {
        throw new LimitError('there is not enough memory to search');
      },
    });
    // The kernel's memory never grows again.
    this.square = new Uint32Array(this.kernel.memory.buffer, this.kernel.BLOCK.value, SQUARE_SIZE);
  }

  begin(soup: number): this {
    this.generation = 0;
    this.kernel.begin();
    visitSoup(this.source, soup, this.kernel.setCell);
    return this;
  }

  advance(generations: number): void {
    if (!this.kernel.advance(generations)) throw new OutgrownError();
    this.generation += generations;
  }

  population(): number {
    return this.kernel.population();
  }

  origin(): Point {
    return ORIGIN;
  }

  visitBlocks(_origin: Point, visit: (block: Block, x: number, y: number) => void): void {
    const { kernel } = this;
    for (let index = kernel.squareCount() - 1; index >= 0; index--) {
      kernel.readSquare(index);
      visit(this.square, kernel.squareX(index), kernel.squareY(index));
    }
  }
}
