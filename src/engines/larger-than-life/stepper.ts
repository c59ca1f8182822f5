import type { LargerThanLifeRule } from '../../core/rules/rule.ts';
import { overlapOf, widenedArea, type Area } from './area.ts';
import type { Board } from './board.ts';
import { OVERHANG, type Term } from './counting-plan.ts';
import type { Exports } from './exports.ts';
import { Marks } from './marks.ts';
import { Neighbours } from './neighbours.ts';
import type { Program } from './program.ts';
import { TileStore, type Tile } from './tile-store.ts';

/** The kernel steps this many columns at once. */
const COLUMNS = 16;
/** A span of births and one of survivals: see kernels/larger-than-life/step.ts. */
const TEST_BYTES = 64;
/** The empty rows before the running sums, in which their terms may lie. */
const MARGIN = OVERHANG + 1;

const roundedUp = (columns: number): number => Math.ceil(columns / COLUMNS) * COLUMNS;

/** Large enough that the cells in range around a tile are not most of the work. */
function sideFor(range: number): number {
  return [128, 256, 512].find((side) => side >= 4 * range) ?? 1024;
}

/** Has the kernel step a part of a tile. It lays out the kernel's memory: tests, counts, sums, tiles. */
export class Stepper {
  readonly tiles: TileStore;
  readonly neighbours: Neighbours;
  private readonly marks: Marks;
  /** Where those of even generations start and end, and those of odd ones. */
  private readonly tests: readonly number[];
  private readonly counts: number;
  private readonly sums: number;

  constructor(
    private readonly kernel: Exports,
    private readonly rule: LargerThanLifeRule,
    private readonly program: Program,
    private readonly board: Board,
    budgetBytes: number,
  ) {
    const { sumBytes, thresholds, stateWeights = [] } = program;
    const side = sideFor(rule.range);
    const window = roundedUp(side + 2 * rule.range);
    const [even, odd] = thresholds.map(
      ({ birth, survival }) => Math.max(birth.length, survival.length) * TEST_BYTES,
    );
    const start = kernel.freeMemory();
    this.tests = [start, start + even!, start + even! + odd!];
    this.counts = this.tests[2]!;
    this.sums = this.counts + side * side * sumBytes;
    const end = this.sums + (MARGIN + window + 1) * window * sumBytes;
    this.tiles = new TileStore(kernel.memory, side, end, budgetBytes);
    this.neighbours = new Neighbours(this.tiles, board, rule.range);
    this.marks = new Marks(kernel);

    kernel.configure(side, sumBytes, rule.states);
    this.tiles.bytes.set(stateWeights, kernel.STATE_WEIGHTS.value);
    thresholds.forEach(({ birth, survival }, parity) => {
      // The shorter list fills its tests by going round again.
      for (let at = this.tests[parity]!, test = 0; at < this.tests[parity + 1]!; test++) {
        for (const spans of [birth, survival]) {
          const [least, most] = spans[test % spans.length]!;
          kernel.setSpan(at, least, most - least);
          at += TEST_BYTES / 2;
        }
      }
    });
  }

  /** Writes the next generation of at least `due` over the last one, and gives where they differ. */
  step(tile: Tile, due: Area, parity: number): Area | undefined {
    const { kernel, tiles, tests } = this;
    const left = due.left - ((due.left - tile.left) % COLUMNS);
    const right = left + roundedUp(due.right - left);
    const area = this.board.clip({ left, top: due.top, right, bottom: due.bottom });
    this.count(tile, area, parity);
    kernel.step(
      tiles.addressOf(tile, parity, left, area.top),
      tiles.addressOf(tile, parity ^ 1, left, area.top),
      area.right - left,
      area.bottom - area.top,
      tests[parity]!,
      tests[parity + 1]!,
    );
    return this.marks.areaIn(tiles.bytes, area);
  }

  private count(tile: Tile, area: Area, parity: number): void {
    const { kernel, program } = this;
    const { sumBytes, directions, differences, multiples } = program;
    const { range } = this.rule;
    const columns = area.right - area.left;
    const rows = area.bottom - area.top;
    const stride = roundedUp(roundedUp(columns) + 2 * range) * sumBytes;
    const start = this.sums + MARGIN * stride;
    const end = start + (rows + 2 * range) * stride;

    this.tiles.bytes.fill(0, this.sums, end);
    this.gather(tile, widenedArea(area, range), parity, start, stride);
    let across = false;
    for (const [dx, dy] of directions) {
      if (dy) kernel.accumulate(start, end, dy * stride + dx * sumBytes, across);
      across = !dy;
    }

    const first = start + range * (stride + sumBytes);
    kernel.beginCounts(this.counts, columns, rows, stride);
    for (let index = 0; index < differences.length; index += 4) {
      kernel.addDifferences(
        first + this.offsetOf(differences[index]!, stride),
        first + this.offsetOf(differences[index + 1]!, stride),
        first + this.offsetOf(differences[index + 2]!, stride),
        first + this.offsetOf(differences[index + 3]!, stride),
      );
    }
    for (const term of multiples) {
      kernel.addMultiple(first + this.offsetOf(term, stride), term.factor);
    }
  }

  private offsetOf({ dx, dy }: Term, stride: number): number {
    return dy * stride + dx * this.program.sumBytes;
  }

  /** Puts the weight of each cell of the window into the sums. */
  private gather(tile: Tile, window: Area, parity: number, sums: number, stride: number): void {
    const { kernel, tiles } = this;
    const { sumBytes, stateWeights } = this.program;
    const add = stateWeights ? kernel.addStates : kernel.addLive;
    for (const neighbour of this.neighbours.of(tile)) {
      const part = overlapOf(neighbour.area, window);
      const source = part && (neighbour.tile ??= tiles.at(neighbour.column, neighbour.row));
      if (!source) continue;
      const { left, top, right, bottom } = part;
      const from = tiles.addressOf(source, parity, left + neighbour.dx, top + neighbour.dy);
      const to = sums + (top - window.top) * stride + (left - window.left) * sumBytes;
      add(from, to, stride, right - left, bottom - top);
    }
  }
}
