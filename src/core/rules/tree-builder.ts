// Decision trees in which equal nodes are one node, so that a table's lines can be laid over each
// other without ever listing its states^9 cases.
//
// A node at depth d asks about the d-th input from the end, and has a child for each group of states
// that the rule tells apart there. At depth 1 the children are outcomes. A tree may be partial:
// `UNMATCHED` stands where no line applies.

import type { State } from '../cells/cell.ts';
import { LimitError } from '../errors.ts';
import { TREE_LIMITS } from '../limits.ts';
import { grouped } from '../phrases.ts';
import type { RuleTree } from './rule.ts';

/** Where a node lies in the builder's memory or, as a child at depth 1, an outcome. */
export type Node = number;

export const UNMATCHED: Node = 0;

export const outcome = (state: State): Node => state + 1;

interface TreeOptions {
  readonly limits?: typeof TREE_LIMITS;
  /** Neighbours in states for which this gives the same are never told apart. */
  readonly traitsOf?: (state: State) => unknown;
}

/** What the nodes of one depth share. */
interface Level {
  /** A state of each group, and the group of each state. */
  readonly examples: readonly State[];
  readonly groups: readonly number[];
  /** The node under construction. Each depth has its own, since making a child comes between. */
  readonly draft: Int32Array;
}

/** What finding a node costs beside reading its children, in steps. */
const STEPS_PER_NODE = 24;
/** The overlays that are remembered; a newer one takes the slot of an older. */
const REMEMBERED = 2 ** 16;

const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

export class TreeBuilder {
  /** For each node, its depth and then its children. */
  private words = new Int32Array(4096);
  private end = 1;
  /** Open addressing, never more than half full. */
  private slots = new Int32Array(1024);
  private count = 0;
  /** Triples: upper, lower, and the one laid over the other. */
  private readonly overlays = new Int32Array(3 * REMEMBERED);
  private readonly levels: readonly Level[];
  private readonly limits: typeof TREE_LIMITS;
  private steps = 0;

  constructor(
    readonly states: number,
    private readonly neighbours: RuleTree['neighbours'],
    { limits = TREE_LIMITS, traitsOf = (state) => state }: TreeOptions = {},
  ) {
    const all = Array.from({ length: states }, (_, state) => state);
    const traits = all.map(traitsOf);
    this.limits = limits;
    this.levels = Array.from({ length: neighbours + 3 }, (_, depth) =>
      levelOf(depth, depth > 1 && depth <= neighbours + 1 ? traits : all),
    );
  }

  /** @param childAt may itself make nodes, of lesser depths. */
  node(depth: number, childAt: (state: State) => Node): Node {
    const { examples, draft } = this.levels[depth]!;
    examples.forEach((state, group) => (draft[1 + group] = childAt(state)));
    return this.intern(draft);
  }

  /** What `upper` says, and where it says nothing, what `lower` does. */
  overlay(upper: Node, lower: Node): Node {
    if (upper === UNMATCHED || lower === UNMATCHED || upper === lower) return upper || lower;
    const { overlays } = this;
    const slot = 3 * (mix(mix(0, upper), lower) & (REMEMBERED - 1));
    if (overlays[slot] === upper && overlays[slot + 1] === lower) return overlays[slot + 2]!;

    const depth = this.words[upper]!;
    const { draft } = this.levels[depth]!;
    for (let at = 1; at < draft.length; at++) {
      const above = this.words[upper + at]!;
      const below = this.words[lower + at]!;
      draft[at] = depth === 1 ? above || below : this.overlay(above, below);
    }
    const result = this.intern(draft);
    overlays[slot] = upper;
    overlays[slot + 1] = lower;
    return (overlays[slot + 2] = result);
  }

  /** Lays out a tree that matches everything. Equal rules give equal arrays. */
  finish(top: Node): RuleTree {
    const { states, neighbours, words, levels, limits } = this;
    const offsets = new Map<Node, number>();
    const childrenOf = (node: Node): Int32Array =>
      words.subarray(node + 1, node + levels[words[node]!]!.draft.length);
    const visit = (node: Node): void => {
      if (offsets.has(node)) return;
      if (words[node]! > 1) childrenOf(node).forEach(visit);
      offsets.set(node, offsets.size * states);
      if (offsets.size * states > limits.branches) throw tooLarge(limits.branches, 'branches');
    };
    visit(top);

    const nodes = new Uint32Array(offsets.size * states);
    for (const [node, offset] of offsets) {
      const depth = words[node]!;
      const entries = childrenOf(node).map((child) =>
        depth === 1 ? child - outcome(0) : offsets.get(child)!,
      );
      levels[depth]!.groups.forEach((group, state) => (nodes[offset + state] = entries[group]!));
    }
    const centreFirst = words[top]! > neighbours + 1;
    return { neighbours, centreFirst, nodes, root: offsets.get(top)! };
  }

  /** Counts work against the limit, which bounds both time and memory. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.limits.steps) throw tooLarge(this.limits.steps, 'steps to build');
  }

  private intern(draft: Int32Array): Node {
    this.spend(draft.length + STEPS_PER_NODE);
    const slot = this.slotFor(draft, 0);
    if (this.slots[slot]) return this.slots[slot];
    const node = (this.slots[slot] = this.end);
    this.end += draft.length;
    if (this.end > this.words.length) {
      const words = new Int32Array(2 * this.words.length);
      words.set(this.words);
      this.words = words;
    }
    this.words.set(draft, node);
    if (2 * ++this.count === this.slots.length) this.addSlots();
    return node;
  }

  /** The slot of the node that equals the one at `source[start]`, or else the empty one for it. */
  private slotFor(source: Int32Array, start: number): number {
    const { slots, words } = this;
    const { length } = this.levels[source[start]!]!.draft;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = mix(hash, source[start + at]!);
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const other = slots[slot]!;
      let same = 0;
      while (other && same < length && words[other + same] === source[start + same]) same++;
      if (!other || same === length) return slot;
    }
  }

  private addSlots(): void {
    const before = this.slots;
    this.slots = new Int32Array(2 * before.length);
    for (const node of before) if (node) this.slots[this.slotFor(this.words, node)] = node;
  }
}

/** @param traits has a value for each state; equal ones make a group. */
function levelOf(depth: number, traits: readonly unknown[]): Level {
  const distinct = [...new Set(traits)];
  return {
    examples: distinct.map((trait) => traits.indexOf(trait)),
    groups: traits.map((trait) => distinct.indexOf(trait)),
    draft: new Int32Array(1 + distinct.length).fill(depth),
  };
}

function tooLarge(limit: number, unit: string): LimitError {
  return new LimitError(
    `the rule expands too far: its tree takes more than the limit of ${grouped(limit)} ${unit}`,
  );
}
