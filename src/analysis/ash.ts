import type { Point } from '../core/cells/cell.ts';
import type { Cycle } from './cycle.ts';
import type { Shape } from './shape.ts';

/** What a world has become for good. Generations count from the start of the search. */
export interface Ash {
  /** The first generation that holds nothing but these objects. */
  readonly since: number;
  /** After how many generations it repeats; on an unbounded board, its ships aside. */
  readonly period: number;
  /** Where the objects' 0,0 lies, and the generation of their first phases. */
  readonly origin: Point;
  readonly seenAt: number;
  readonly objects: readonly Cycle[];
  /** What repeats only with the help of a board's edges. */
  readonly edgeDependent: readonly Shape[];
}

/** The ash of a world that died at a generation. */
export function noAsh(since: number): Ash {
  return {
    since,
    period: 1,
    origin: { x: 0n, y: 0n },
    seenAt: since,
    objects: [],
    edgeDependent: [],
  };
}
