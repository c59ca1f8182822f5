import { NO_CELLS, type Cells } from './cells/cells.ts';
import { UNBOUNDED } from './geometry/topology.ts';
import { LIFE } from './rules/life.ts';
import type { Rulestring } from './rules/rule-notation.ts';

/** What a pattern says about itself. It is the user's text: never markup. */
export interface Description {
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
}

/** Cells with all that is needed to run them. Plain data, like each of its parts. */
export interface Pattern extends Rulestring, Description {
  readonly cells: Cells;
  readonly generation: bigint;
}

/** Whatever is left out is that of an empty, unbounded world of Life. */
export function createPattern(parts: Partial<Pattern> = {}): Pattern {
  return {
    cells: NO_CELLS,
    rule: LIFE,
    topology: UNBOUNDED,
    generation: 0n,
    comments: [],
    ...parts,
  };
}

/** Whether its comments may hold commands for LifeViewer: see formats/script. */
export function hasScript({ comments }: Description): boolean {
  return comments.some((comment) => comment.includes('[['));
}
