import { ALIVE, DEAD, type Cell, type Point, type State } from '../core/cells/cell.ts';
import { cellsOf } from '../core/cells/cells-builder.ts';
import { boundsOf, eachCell, type Cells } from '../core/cells/cells.ts';
import { contains, EMPTY_BOX, type Box } from '../core/geometry/box.ts';
import { hasTwistedEdges, isOnBoard, ontoBoard, type Topology } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { nextHistoryState } from '../core/rules/history-step.ts';
import { nextStoredState } from '../core/rules/life-like.ts';
import { NEIGHBOUR_OFFSETS } from '../core/rules/neighbourhood.ts';
import type { HistoryRule, LifeLikeRule, Rule, TableRule } from '../core/rules/rule.ts';
import { nextTableState, TREE_INPUTS } from '../core/rules/table.ts';
import type { Engine, SampleRegion, Samples } from './engine.ts';
import { stepLargerThanLife } from './reference-larger-than-life.ts';

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** The rules, written as plainly as possible and with no care for speed: the tests' oracle. */
export class ReferenceEngine implements Engine {
  readonly name = 'reference';
  readonly simd = false;
  readonly bytes = 0;
  readonly rule: Rule;
  readonly topology: Topology;
  generation = 0n;
  private readonly cells = new Map<string, Cell>();

  constructor({ rule, topology, cells, generation }: Pattern) {
    this.rule = rule;
    this.topology = topology;
    this.load(cells, generation);
  }

  advance(generations: bigint): bigint {
    for (let done = 0n; done < generations; done++) this.step();
    return generations;
  }

  private step(): void {
    this.edit(this.nextCells());
    this.generation++;
  }

  private nextCells(): Cell[] {
    switch (this.rule.kind) {
      case 'life-like':
        return this.nextOfLifeLike(this.rule);
      case 'larger-than-life':
        return stepLargerThanLife(this.rule, this.topology, this.cells.values(), this.generation);
      case 'table':
        return this.nextOfTable(this.rule);
      case 'history':
        return this.nextOfHistory(this.rule);
    }
  }

  private nextOfLifeLike(rule: LifeLikeRule): Cell[] {
    const odd = this.generation % 2n !== 0n;
    // Across a twist, a cell need not lie west of its east neighbour, so each has to look for itself.
    if (hasTwistedEdges(this.topology)) {
      return this.nextFrom([[0, 0], ...NEIGHBOUR_OFFSETS], ([own, ...around]) => {
        const alive = around.reduce((bits, state, bit) => bits | (+(state === ALIVE) << bit), 0);
        return nextStoredState(rule, own!, alive, odd);
      });
    }
    const candidates = new Map<string, Point & { neighbours: number }>();
    const notice = ({ x, y }: Point, bit: number): void => {
      const neighbours = (candidates.get(keyOf({ x, y }))?.neighbours ?? 0) | bit;
      candidates.set(keyOf({ x, y }), { x, y, neighbours });
    };
    for (const cell of this.cells.values()) {
      notice(cell, 0);
      if (cell.state !== ALIVE) continue;
      NEIGHBOUR_OFFSETS.forEach(([dx, dy], bit) => {
        const neighbour = ontoBoard(this.topology, {
          x: cell.x - BigInt(dx),
          y: cell.y - BigInt(dy),
        });
        if (neighbour) notice(neighbour, 1 << bit);
      });
    }
    return [...candidates.values()].map(({ x, y, neighbours }) => {
      return { x, y, state: nextStoredState(rule, this.stateAt({ x, y }), neighbours, odd) };
    });
  }

  private nextOfTable({ tree }: TableRule): Cell[] {
    return this.nextFrom(TREE_INPUTS[tree.neighbours], (states) => nextTableState(tree, states));
  }

  private nextOfHistory(rule: HistoryRule): Cell[] {
    return this.nextFrom([[0, 0], ...NEIGHBOUR_OFFSETS], ([own, ...around]) =>
      nextHistoryState(rule, own!, around),
    );
  }

  /** @param next gives a cell's state from those at the `offsets`, which lie evenly about it. */
  private nextFrom(
    offsets: readonly (readonly [dx: number, dy: number])[],
    next: (states: State[]) => State,
  ): Cell[] {
    const inputsOf = ({ x, y }: Point): (Point | undefined)[] =>
      offsets.map(([dx, dy]) => ontoBoard(this.topology, { x: x + BigInt(dx), y: y + BigInt(dy) }));
    const candidates = new Map<string, Point>();
    for (const cell of this.cells.values()) {
      for (const point of inputsOf(cell)) if (point) candidates.set(keyOf(point), point);
    }
    return [...candidates.values()].map(({ x, y }) => {
      const states = inputsOf({ x, y }).map((point) => (point ? this.stateAt(point) : DEAD));
      return { x, y, state: next(states) };
    });
  }

  load(cells: Cells, generation: bigint): void {
    this.cells.clear();
    this.edit(eachCell(cells));
    this.generation = generation;
  }

  edit(cells: Iterable<Cell>): void {
    for (const cell of cells) {
      if (cell.state === DEAD) this.cells.delete(keyOf(cell));
      else if (isOnBoard(this.topology, cell)) this.cells.set(keyOf(cell), cell);
    }
  }

  place(cells: Cells, clear = EMPTY_BOX): void {
    for (const [key, cell] of this.cells) if (contains(clear, cell)) this.cells.delete(key);
    this.edit(eachCell(cells));
  }

  cellsIn(box: Box): Cells {
    return cellsOf([...this.cells.values()].filter((cell) => contains(box, cell)));
  }

  stateAt(point: Point): State {
    return this.cells.get(keyOf(point))?.state ?? DEAD;
  }

  population(): bigint {
    return BigInt([...this.cells.values()].filter(({ state }) => this.counts(state)).length);
  }

  private counts(state: State): boolean {
    return this.rule.kind !== 'history' || state % 2 === 1;
  }

  bounds(): Box {
    return boundsOf(this.snapshot());
  }

  snapshot(): Cells {
    return cellsOf(this.cells.values());
  }

  sample(region: SampleRegion): Samples {
    const { level, columns, rows } = region;
    const sums = new Float64Array(columns * rows);
    const states = new Uint8Array(columns * rows);
    for (const { x, y, state } of this.cells.values()) {
      const column = Number((x - region.x) >> BigInt(level));
      const row = Number((y - region.y) >> BigInt(level));
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      const at = row * columns + column;
      sums[at]! += level === 0 ? state : this.counts(state) ? 255 / 4 ** level : 0;
      if (!states[at] || this.rankOf(state) > this.rankOf(states[at])) states[at] = state;
    }
    const samples = { ...region, values: Uint8Array.from(sums, Math.ceil) };
    return level > 0 && this.rule.states > 2 ? { ...samples, states } : samples;
  }

  private rankOf(state: State): number {
    return this.rule.kind === 'history' ? (state % 2) * this.rule.states + state : -state;
  }
}
