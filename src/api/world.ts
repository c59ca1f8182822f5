import { ALIVE, DEAD } from '../core/cells/cell.ts';
import { boundsOf, moveCells, NO_CELLS } from '../core/cells/cells.ts';
import { highestState } from '../core/cells/states.ts';
import type { Box } from '../core/geometry/box.ts';
import { isOnBoard } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { convertCells, liveCellsOf } from '../core/rules/convert-cells.ts';
import type { Engine } from '../engines/engine.ts';
import type { EngineOptions } from '../engines/engines.ts';
import { rewritten } from '../world/rewrites.ts';
import { advance } from './advance.ts';
import { patternFrom } from './public-functions.ts';
import { toPublic, type PublicPattern } from './public-pattern.ts';
import { checkEngine, checkGenerations, startEngine } from './run-pattern.ts';

/** A whole number. A `bigint` reaches any distance. */
type Whole = bigint | number;

/** Cells that are stepped and edited in place. It needs no closing. */
export interface World {
  readonly generation: bigint;
  readonly population: bigint;
  /** The tight box around the cells that `population` counts. */
  readonly bounds: Box;
  /** A cell's state: 0 is dead, and 1 alive. */
  get(x: Whole, y: Whole): number;
  /** @throws a `RangeError` for a cell off the board, or a state that the rule lacks. */
  set(x: Whole, y: Whole, state?: number): void;
  /** Sets many at once, or none if one of them is refused. */
  setCells(cells: Iterable<{ x: Whole; y: Whole; state?: number }>): void;
  /** Adds a pattern's cells, moved by `x` and `y`. Those that fall off the board are dropped. */
  place(pattern: PublicPattern | string, x?: Whole, y?: Whole): void;
  /** Kills every cell, or those in a box. */
  clear(box?: Record<keyof Box, Whole>): void;
  /** Advances at once. After a `LimitError` it holds the last whole generation. */
  step(generations?: Whole): void;
  /** Advances in slices, between which the event loop runs. Until it ends, nothing else may change the world. */
  run(generations: Whole, options?: { signal?: AbortSignal }): Promise<void>;
  /** The world as it is now. Later changes leave that as it is. */
  pattern(): PublicPattern;
}

/** Starts from a pattern, from the text of one, or else from an empty world of Life. */
export async function openWorld(
  from: PublicPattern | string = 'x = 0, y = 0\n!',
  options: EngineOptions = {},
): Promise<World> {
  checkEngine(options);
  const pattern = patternFrom(from);
  return new EngineWorld(pattern, await startEngine(pattern, options));
}

class EngineWorld implements World {
  #running = false;
  readonly #opening: Pattern;
  readonly #engine: Engine;

  constructor(opening: Pattern, engine: Engine) {
    this.#opening = opening;
    this.#engine = engine;
  }

  get generation(): bigint {
    return this.#engine.generation;
  }

  get population(): bigint {
    return this.#engine.population();
  }

  get bounds(): Box {
    const hasMarks = this.#engine.rule.kind === 'history';
    return hasMarks ? boundsOf(liveCellsOf(this.#present())) : this.#engine.bounds();
  }

  get(x: Whole, y: Whole): number {
    return this.#engine.stateAt({ x: BigInt(x), y: BigInt(y) });
  }

  set(x: Whole, y: Whole, state?: number): void {
    this.setCells([{ x, y, state }]);
  }

  setCells(cells: Iterable<{ x: Whole; y: Whole; state?: number }>): void {
    const engine = this.#idleEngine();
    const checked = Array.from(cells, ({ x, y, state = ALIVE }) => {
      const cell = { x: BigInt(x), y: BigInt(y), state };
      if (!isOnBoard(engine.topology, cell)) throw new RangeError(`${x},${y} is off the board`);
      this.#checkState(state);
      return cell;
    });
    engine.edit(checked);
  }

  place(pattern: PublicPattern | string, x: Whole = 0, y: Whole = 0): void {
    const added = patternFrom(pattern);
    const cells =
      added.rule.kind === 'history' ? convertCells(added, this.#engine.rule) : added.cells;
    this.#checkState(highestState(cells));
    this.#rewrite({ type: 'place', cells: moveCells(cells, BigInt(x), BigInt(y)) });
  }

  clear(box?: Record<keyof Box, Whole>): void {
    if (!box) return this.#idleEngine().load(NO_CELLS, this.generation);
    const [x, y] = [BigInt(box.x), BigInt(box.y)];
    const clear = { x, y, width: BigInt(box.width), height: BigInt(box.height) };
    this.#rewrite({ type: 'place', cells: NO_CELLS, clear });
  }

  step(generations: Whole = 1): void {
    checkGenerations(generations);
    this.#idleEngine().advance(BigInt(generations));
  }

  async run(generations: Whole, { signal }: { signal?: AbortSignal } = {}): Promise<void> {
    checkGenerations(generations);
    signal?.throwIfAborted();
    const engine = this.#idleEngine();
    this.#running = true;
    try {
      await advance(engine, BigInt(generations), () => signal?.throwIfAborted());
    } finally {
      this.#running = false;
    }
  }

  pattern(): PublicPattern {
    return toPublic(this.#present());
  }

  #present(): Pattern {
    return { ...this.#opening, cells: this.#engine.snapshot(), generation: this.generation };
  }

  #rewrite(edit: Parameters<typeof rewritten>[1]): void {
    this.#idleEngine().load(rewritten(this.#present(), edit).cells, this.generation);
  }

  #checkState(state: number): void {
    const { states, notation } = this.#engine.rule;
    if (Number.isInteger(state) && state >= DEAD && state < states) return;
    throw new RangeError(`${notation} has states 0 to ${states - 1}, and not ${state}`);
  }

  #idleEngine(): Engine {
    if (this.#running) throw new Error('the world is in the middle of a run: await that first');
    return this.#engine;
  }
}
