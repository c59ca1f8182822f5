import { ALIVE } from '../../core/cells/cell.ts';
import { nextStoredState } from '../../core/rules/life-like.ts';
import type { LifeLikeRule } from '../../core/rules/rule.ts';

/**
 * A signal's value in each situation that a cell can be in, one bit a situation: its eight
 * neighbours, whether it is alive, and whether the generation is odd.
 */
export type TruthTable = bigint;

const SITUATIONS = 1 << 10;

export const NEVER: TruthTable = 0n;
export const ALWAYS: TruthTable = (1n << BigInt(SITUATIONS)) - 1n;

function tableOf(holds: (situation: number) => unknown): TruthTable {
  let digits = '0b';
  for (let situation = 0; situation < SITUATIONS; situation++) digits += holds(situation) ? 1 : 0;
  return BigInt(digits);
}

const bit = (index: number): TruthTable => tableOf((situation) => (situation >> index) & 1);
const carryOf = (a: bigint, b: bigint, c: bigint): bigint => (a & b) | ((a ^ b) & c);

const [nw, n, ne, w, e] = [bit(0), bit(1), bit(2), bit(3), bit(4)];
const [sw, s, se, centre, odd] = [bit(5), bit(6), bit(7), bit(8), bit(9)];

// The same adders as in kernels/shared/step.ts.
const rowOnes = [nw ^ n ^ ne, sw ^ s ^ se, w ^ e] as const;
const rowTwos = [carryOf(nw, n, ne), carryOf(sw, s, se), w & e] as const;
const carry = carryOf(...rowOnes);
const twos = rowTwos[0] ^ rowTwos[1] ^ rowTwos[2];

/** What a kernel offers a rule, in the order of the arguments of `rule` in host.ts. */
// prettier-ignore
export const INPUTS = {
  ones: rowOnes[0] ^ rowOnes[1] ^ rowOnes[2],
  twos: twos ^ carry,
  fours: carryOf(...rowTwos),
  moreFours: twos & carry,
  centre, odd, nw, n, ne, w, e, sw, s, se,
};

export type Input = keyof typeof INPUTS;

/** When a cell that is not dying is alive next. */
export function truthTableOf(rule: LifeLikeRule): TruthTable {
  return tableOf((situation) => {
    const [neighbours, state, oddGeneration] = [
      situation & 255,
      (situation >> 8) & 1,
      situation >> 9,
    ];
    return nextStoredState(rule, state, neighbours, oddGeneration === 1) === ALIVE;
  });
}
