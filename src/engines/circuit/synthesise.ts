import { strobes } from '../../core/rules/life-like.ts';
import type { LifeLikeRule } from '../../core/rules/rule.ts';
import { ALWAYS, INPUTS, NEVER, truthTableOf, type Input, type TruthTable } from './inputs.ts';

export type Operation = 'and' | 'andNot' | 'or' | 'xor';

export type Wire = { readonly table: TruthTable } & (
  | { readonly kind: 'input'; readonly input: Input }
  | { readonly kind: 'constant' }
  | { readonly kind: Operation; readonly a: Wire; readonly b: Wire }
);

/** Wires in an order in which each follows those that feed it. */
export interface Circuit {
  readonly wires: readonly Wire[];
  readonly output: Wire;
}

const OPERATIONS: Record<Operation, (a: bigint, b: bigint) => bigint> = {
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

const CONSTANTS = [NEVER, ALWAYS].map((table): Wire => ({ kind: 'constant', table }));

const SHAPE: Input[] = ['n', 's', 'w', 'e', 'nw', 'se', 'ne', 'sw'];

/** Orders in which to ask about the inputs. Each gives a correct circuit; the smallest is kept. */
const ORDERS: Input[][] = [
  ['fours', 'moreFours', 'twos', 'ones', 'centre', ...SHAPE],
  ['twos', 'fours', 'moreFours', 'centre', 'ones', ...SHAPE],
  ['centre', 'ones', 'twos', 'fours', 'moreFours', ...SHAPE],
  ['centre', ...SHAPE],
  [...SHAPE, 'centre'],
];

/** Turns a rule into logic gates: three for Life, up to a few hundred for a rule with Hensel letters. */
export function synthesise(rule: LifeLikeRule): Circuit {
  const target = truthTableOf(rule);
  const first: Input[] = strobes(rule) ? ['odd'] : [];
  const circuits = ORDERS.map((order) => new Synthesis([...first, ...order]).circuitFor(target));
  return circuits.reduce((best, next) => (gateCount(next) < gateCount(best) ? next : best));
}

export function gateCount({ wires }: Circuit): number {
  return wires.filter((wire) => 'a' in wire).length;
}

/**
 * Builds a wire that equals a target wherever it matters, by asking about one input after another.
 * Each answer shrinks the set of situations that still matter, and the fewer they are, the
 * likelier it is that some wire which exists already will do.
 */
class Synthesis {
  private readonly inputs: Wire[];
  private readonly wires: Wire[];

  constructor(order: readonly Input[]) {
    this.inputs = order.map((input) => ({ kind: 'input', input, table: INPUTS[input] }));
    this.wires = [...CONSTANTS, ...this.inputs];
  }

  circuitFor(target: TruthTable): Circuit {
    const output = this.build(target, ALWAYS);
    return { wires: this.wires, output };
  }

  private build(target: TruthTable, matters: TruthTable): Wire {
    const on = target & matters;
    const off = matters ^ on;
    const ready = this.wires.find(({ table }) => (table & matters) === on);
    if (ready) return ready;

    const open = this.inputs.filter(({ table }) => table & matters && ~table & matters);

    // An input that settles the answer on one of its sides costs a single gate.
    for (const input of open) {
      const [high, low] = [matters & input.table, matters & ~input.table];
      if (!(on & low)) return this.gate('and', input, this.build(target, high));
      if (!(on & high)) return this.gate('andNot', this.build(target, low), input);
      if (!(off & high)) return this.gate('or', input, this.build(target, low));
    }

    // Otherwise solve its low side, and correct what that gets wrong on the high side.
    const input = open[0]!;
    const low = this.build(target, matters & ~input.table);
    const wrong = (target ^ low.table) & matters;
    if (!wrong) return low;
    const correction =
      this.wires.find(({ table }) => (table & matters) === wrong) ??
      this.gate('and', input, this.build(wrong, matters & input.table));
    return this.gate('xor', low, correction);
  }

  private gate(kind: Operation, a: Wire, b: Wire): Wire {
    const table = OPERATIONS[kind](a.table, b.table);
    const same = this.wires.find((wire) => wire.table === table);
    if (same) return same;
    const wire = { kind, a, b, table };
    this.wires.push(wire);
    return wire;
  }
}
