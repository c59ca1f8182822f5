// What the kernels import from JavaScript.

import { Word } from './word';

/** Throws, which unwinds the kernel. Callers leave their data whole before they ask for memory. */
export declare function outOfMemory(): void;

/** Throws when the time for this step is up. */
export declare function checkpoint(): void;

/** The neighbours that count, as the `Neighbours` of core/rules/neighbourhood.ts. */
export declare const countedNeighbours: i32;

/**
 * Which cells are alive next. It is never really called: circuit/splice.ts finds each call by its
 * `marker` and puts the rule's logic gates in its place, and the compiler then drops whichever
 * arguments the rule does not use. The order is that of `INPUTS` in circuit/inputs.ts.
 */
// prettier-ignore
export declare function rule(
  ones: Word, twos: Word, fours: Word, moreFours: Word, centre: Word, odd: Word,
  nw: Word, n: Word, ne: Word, w: Word, e: Word, sw: Word, s: Word, se: Word,
  marker: i64,
): Word;

/** "PetriRul" in ASCII. */
export const RULE_MARKER: i64 = 0x506574726952756c;
