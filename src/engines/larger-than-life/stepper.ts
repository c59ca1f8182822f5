import type { Topology } from '../../core/geometry/topology.ts';
import { imageOffsets } from '../../core/geometry/torus.ts';
import type { LargerThanLifeRule } from '../../core/rules/rule.ts';
import type { Area } from './area.ts';
import { OVERHANG } from './counting-plan.ts';
import type { Exports } from './exports.ts';
import { Marks } from './marks.ts';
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

/** Has the kernel step a part of a tile. It lays out the kernel's memory: tests, plan, counts, sums, tiles. */
export class Stepper {
  readonly tiles: TileStore;
  private readonly marks: Marks;
  /** Where those of even generations start and end, and those of odd ones. */
  private readonly tests: readonly number[];
  private readonly boardRight: number;

  constructor(
    private readonly kernel: Exports,
    { range, states }: LargerThanLifeRule,
    program: Program,
    topology: Topology,
    budgetBytes: number,
  ) {
    const { sumBytes, thresholds, stateWeights, directions, differences, multiples } = program;
    const side = sideFor(range);
    const window = roundedUp(side + 2 * range);
    const [even, odd] = thresholds.map(
      ({ birth, survival }) => Math.max(birth.length, survival.length) * TEST_BYTES,
    );
    const terms = [
      ...directions.flatMap(([dx, dy]) => [dx, dy, 0]),
      ...[...differences, ...multiples].flatMap(({ dx, dy, factor }) => [dx, dy, factor]),
    ];
    const start = kernel.freeMemory();
    const plan = start + even! + odd!;
    const counts = plan + roundedUp(terms.length) * Int32Array.BYTES_PER_ELEMENT;
    const sums = counts + side * side * sumBytes;
    const end = sums + (MARGIN + window + 1) * window * sumBytes;
    this.tests = [start, start + even!, plan];
    this.tiles = new TileStore(kernel.memory, side, end, budgetBytes);
    this.marks = new Marks(kernel);
    this.boardRight = topology.width || Infinity;

    kernel.configure(side, sumBytes, states, range);
    kernel.setWorkspace(counts, sums, MARGIN);
    new Int32Array(kernel.memory.buffer, plan).set(terms);
    kernel.setPlan(plan, directions.length, differences.length, multiples.length);
    if (stateWeights) {
      this.tiles.bytes.set(stateWeights, kernel.STATE_WEIGHTS.value);
      kernel.weighStates();
    }
    this.writeTests(program);
    this.describeBoard(topology, range);
  }

  private writeTests({ thresholds }: Program): void {
    thresholds.forEach(({ birth, survival }, parity) => {
      // The shorter list fills its tests by going round again.
      for (let at = this.tests[parity]!, test = 0; at < this.tests[parity + 1]!; test++) {
        for (const spans of [birth, survival]) {
          const [least, most] = spans[test % spans.length]!;
          this.kernel.setSpan(at, least, most - least);
          at += TEST_BYTES / 2;
        }
      }
    });
  }

  private describeBoard(topology: Topology, range: number): void {
    const { width, height } = topology;
    if (width) this.kernel.boundBoard(width, height);
    for (const [dx, dy] of imageOffsets(topology)) {
      if (Math.abs(dx) < width + range && Math.abs(dy) < height + range) {
        this.kernel.addCopy(dx, dy);
      }
    }
  }

  /** Has the host's `markDue` called for all that is in range of a change. */
  announce({ left, top, right, bottom }: Area): void {
    this.kernel.announce(left, top, right, bottom);
  }

  /** Writes the next generation of at least `due` over the last one, and gives where they differ. */
  step(tile: Tile, due: Area, parity: number): Area | undefined {
    const { kernel, tiles, tests } = this;
    const { top } = due;
    const left = due.left - ((due.left - tile.left) % COLUMNS);
    const columns = Math.min(roundedUp(due.right - left), this.boardRight - left);
    const rows = due.bottom - top;
    kernel.count(left, top, columns, rows, parity);
    kernel.step(
      tiles.addressOf(tile, parity, left, top),
      tiles.addressOf(tile, parity ^ 1, left, top),
      columns,
      rows,
      tests[parity]!,
      tests[parity + 1]!,
    );
    return this.marks.areaIn(tiles.bytes, left, top);
  }
}
