import { ALIVE, DEAD, type Point } from '../../core/cells/cell.ts';
import { CellsBuilder } from '../../core/cells/cells-builder.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { runsOf } from '../../core/cells/runs.ts';
import { firstOf, type Topology } from '../../core/geometry/topology.ts';
import type { Pattern } from '../../core/pattern.ts';
import { nextState } from '../../core/rules/life-like.ts';
import { asLifeLike, liveRuleOf, type LifeLikeRule } from '../../core/rules/rule.ts';
import type { Runner } from '../../api/advance.ts';

const NO_ROW = new Uint8Array(0);

/** Runs a character grid cell by cell: rows may be ragged, and what they lack is always dead. */
export class LiteralGrid implements Runner {
  readonly topology: Topology;
  generation = 0n;
  private readonly rule: LifeLikeRule;
  private readonly corner: Point;
  private rows: Uint8Array[];
  private spareRows: Uint8Array[];

  constructor(pattern: Pattern, lengths: readonly number[]) {
    const { width, height } = (this.topology = pattern.topology);
    this.rule = asLifeLike(liveRuleOf(pattern.rule));
    this.corner = { x: BigInt(firstOf(width)), y: BigInt(firstOf(height)) };
    this.rows = lengths.map((length) => (length ? new Uint8Array(length) : NO_ROW));
    this.spareRows = this.rows.map((row) => row.slice());
    this.load(pattern.cells, pattern.generation);
  }

  load(cells: Cells, generation: bigint): void {
    for (const row of this.rows) row.fill(DEAD);
    for (const { x, y, length, state } of runsOf(cells, this.corner)) {
      this.rows[y]?.fill(state, x, x + length);
    }
    this.generation = generation;
  }

  snapshot(): Cells {
    const builder = new CellsBuilder();
    this.rows.forEach((row, y) => row.forEach((state, x) => state && builder.set(x, y, state)));
    return builder.build(this.corner);
  }

  advance(generations: bigint, budgetMs = Infinity): bigint {
    const deadline = performance.now() + budgetMs;
    let done = 0n;
    for (; done < generations && performance.now() < deadline; done++) this.step();
    this.generation += done;
    return done;
  }

  private step(): void {
    const { rows, spareRows, rule } = this;
    rows.forEach((row, y) => {
      const [above = NO_ROW, below = NO_ROW] = [rows[y - 1], rows[y + 1]];
      for (let x = 0; x < row.length; x++) {
        const beside = bitAt(row, x - 1) | (bitAt(row, x + 1) << 1);
        const neighbours = threeAround(above, x) | (beside << 3) | (threeAround(below, x) << 5);
        spareRows[y]![x] = nextState(rule, row[x]!, neighbours);
      }
    });
    [this.rows, this.spareRows] = [spareRows, rows];
  }
}

function bitAt(row: Uint8Array, x: number): number {
  return x >= 0 && x < row.length && row[x] === ALIVE ? 1 : 0;
}

function threeAround(row: Uint8Array, x: number): number {
  return bitAt(row, x - 1) | (bitAt(row, x) << 1) | (bitAt(row, x + 1) << 2);
}
