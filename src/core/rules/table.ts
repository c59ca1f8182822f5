import type { State } from '../cells/cell.ts';
import type { RuleTree } from './rule.ts';

type Offset = readonly [dx: number, dy: number];

// prettier-ignore
const CORNERS: readonly Offset[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
// prettier-ignore
const CROSS: readonly Offset[] = [[0, -1], [-1, 0], [1, 0], [0, 1], [0, 0]];

/** The cells that a tree asks about, in Golly's order: NW, NE, SW, SE, then N, W, E, S, centre. */
export const TREE_INPUTS: Record<RuleTree['neighbours'], readonly Offset[]> = {
  4: CROSS,
  8: [...CORNERS, ...CROSS],
};

/** @param inputs are the states of the cells at `TREE_INPUTS`. */
export function nextTableState(tree: RuleTree, inputs: readonly State[]): State {
  const follow = (node: number, state: State): number => tree.nodes[node + state]!;
  return inputs.reduce(follow, tree.centreFirst ? follow(tree.root, inputs.at(-1)!) : tree.root);
}
