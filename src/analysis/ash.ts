import type { Point } from '../core/cells/cell.ts';
import { phaseAfter, type Cycle } from './cycle.ts';
import type { PackedGrid } from './packed-grid.ts';
import { moveShape, type Shape } from './shape.ts';

/** One object: a cycle that it shares with its like, moved by x,y. */
export interface PlacedCycle {
  readonly cycle: Cycle;
  readonly x: number;
  readonly y: number;
}

/** What a world has become for good. Generations count from the start of the search. */
export interface Ash {
  /** The first generation that holds nothing but these objects. */
  readonly since: number;
  /** At that generation. */
  readonly population: number;
  /** After how many generations it repeats; on an unbounded board, its ships aside. */
  readonly period: number;
  /** Where the objects' 0,0 lies, and the generation of their first phases. */
  readonly origin: Point;
  readonly seenAt: number;
  readonly objects: readonly PlacedCycle[];
  /** What repeats only with the help of a board's edges. */
  readonly edgeDependent: readonly Shape[];
}

/** Ash that is known to last, though not since when it has been there. */
export type Proof = Omit<Ash, 'since' | 'population'>;

/** The cells of an object some generations after its first phase, or before it. */
export function cellsAfter({ cycle, x, y }: PlacedCycle, generations: number): Shape {
  return moveShape(phaseAfter(cycle, generations), x, y);
}

export function populationAfter(objects: readonly PlacedCycle[], generations: number): number {
  let population = 0;
  for (const { period, phases } of objects.map(({ cycle }) => cycle)) {
    population += phases[generations - period * Math.floor(generations / period)]!.length;
  }
  return population;
}

export function isPresent(object: PlacedCycle, generations: number, cells: PackedGrid): boolean {
  return cellsAfter(object, generations).every(({ x, y, state }) => cells.stateAt(x, y) === state);
}
