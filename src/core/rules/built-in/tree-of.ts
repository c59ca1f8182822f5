import type { State } from '../../cells/cell.ts';
import type { RuleTree } from '../rule.ts';
import { outcome, TreeBuilder, type Node } from '../tree-builder.ts';

/** A rule that looks at its neighbours one by one, and keeps a number for what it has seen. */
interface Definition {
  readonly states: number;
  readonly neighbours: RuleTree['neighbours'];
  /** @param seen starts at 0. @param input is an index into `TREE_INPUTS`. */
  notice(seen: number, neighbour: State, input: number): number;
  next(seen: number, centre: State): State;
}

export function treeOf({ states, neighbours, notice, next }: Definition): RuleTree {
  const builder = new TreeBuilder(states, neighbours);
  const known = new Map<number, Node>();
  const from = (input: number, seen: number): Node => {
    const key = seen * (neighbours + 1) + input;
    const node =
      known.get(key) ??
      builder.node(neighbours + 1 - input, (state) =>
        input < neighbours
          ? from(input + 1, notice(seen, state, input))
          : outcome(next(seen, state)),
      );
    known.set(key, node);
    return node;
  };
  return builder.finish(from(0, 0));
}
