// Decision trees in which equal nodes are one node, so that a table's lines can be laid over each
// other without ever listing its states^9 cases.
//
// A node at depth d asks about the d-th input from the end, and has a child for each state. At depth
// 1 the children are outcomes. A tree may be partial: `UNMATCHED` stands where no line applies.

import type { State } from '../cells/cell.ts';
import { LimitError } from '../errors.ts';
import { MAX_TREE_BRANCHES, MAX_TREE_STEPS } from '../limits.ts';
import { grouped } from '../phrases.ts';
import type { RuleTree } from './rule.ts';

/** A node's number or, as a child at depth 1, an outcome. */
export type Node = number;

export const UNMATCHED: Node = 0;

export const outcome = (state: State): Node => state + 1;

const MAX_DEPTH = 9;
/** What finding a node costs beside reading its children, in steps. */
const STEPS_PER_NODE = 24;
/** The overlays that are remembered; a newer one takes the slot of an older. */
const REMEMBERED = 2 ** 17;

const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

export class TreeBuilder {
  /** For each node, its children and then its depth. */
  private words: Int32Array;
  private readonly stride: number;
  private count = 1;
  /** Open addressing, never more than half full. */
  private slots = new Int32Array(1024);
  /** Triples: upper, lower, and the one laid over the other. */
  private readonly overlays = new Int32Array(3 * REMEMBERED);
  /** A node under construction for each depth, since making a child comes between. */
  private readonly drafts: Int32Array[];
  private steps = 0;

  constructor(readonly states: number) {
    this.stride = states + 1;
    this.words = new Int32Array(512 * this.stride);
    this.drafts = Array.from({ length: MAX_DEPTH + 1 }, (_, depth) =>
      new Int32Array(this.stride).fill(depth),
    );
  }

  /** @param childAt may itself make nodes, of lesser depths. */
  node(depth: number, childAt: (state: State) => Node): Node {
    const draft = this.drafts[depth]!;
    for (let state = 0; state < this.states; state++) draft[state] = childAt(state);
    return this.intern(draft);
  }

  /** What `upper` says, and where it says nothing, what `lower` does. */
  overlay(depth: number, upper: Node, lower: Node): Node {
    if (depth === 0 || upper === UNMATCHED || lower === UNMATCHED || upper === lower) {
      return upper || lower;
    }
    const { overlays, stride, states } = this;
    const slot = 3 * (mix(mix(0, upper), lower) & (REMEMBERED - 1));
    if (overlays[slot] === upper && overlays[slot + 1] === lower) return overlays[slot + 2]!;

    const draft = this.drafts[depth]!;
    for (let state = 0; state < states; state++) {
      const above = this.words[upper * stride + state]!;
      draft[state] = this.overlay(depth - 1, above, this.words[lower * stride + state]!);
    }
    const result = this.intern(draft);
    overlays[slot] = upper;
    overlays[slot + 1] = lower;
    return (overlays[slot + 2] = result);
  }

  /** Lays out a tree that matches everything. Equal rules give equal arrays. */
  finish(top: Node, neighbours: RuleTree['neighbours']): RuleTree {
    const { states, stride, words } = this;
    const offsets = new Int32Array(this.count).fill(-1);
    const order: Node[] = [];
    const visit = (node: Node, depth: number): void => {
      if (depth === 0 || offsets[node]! >= 0) return;
      for (let state = 0; state < states; state++) visit(words[node * stride + state]!, depth - 1);
      offsets[node] = states * (order.push(node) - 1);
    };
    visit(top, neighbours + 1);
    if (order.length * states > MAX_TREE_BRANCHES) {
      throw tooComplex(`${grouped(MAX_TREE_BRANCHES)} branches`);
    }
    const nodes = new Uint32Array(order.length * states);
    for (const node of order) {
      const isLast = words[node * stride + states] === 1;
      for (let state = 0; state < states; state++) {
        const child = words[node * stride + state]!;
        nodes[offsets[node]! + state] = isLast ? child - outcome(0) : offsets[child]!;
      }
    }
    return { neighbours, nodes, root: offsets[top]! };
  }

  /** Counts work against the limit, which bounds both time and memory. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_TREE_STEPS) throw tooComplex(`${grouped(MAX_TREE_STEPS)} steps to build`);
  }

  private intern(draft: Int32Array): Node {
    this.spend(this.states + STEPS_PER_NODE);
    const slot = this.slotFor(draft, 0);
    if (this.slots[slot]) return this.slots[slot];
    const node = this.count++;
    this.words.set(draft, node * this.stride);
    this.slots[slot] = node;
    if (2 * this.count === this.slots.length) this.grow();
    return node;
  }

  /** The slot of the node that equals the one at `source[start]`, or else the empty one for it. */
  private slotFor(source: Int32Array, start: number): number {
    const { slots, stride, words } = this;
    let hash = 0;
    for (let at = 0; at < stride; at++) hash = mix(hash, source[start + at]!);
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const other = slots[slot]! * stride;
      let same = 0;
      while (other && same < stride && words[other + same] === source[start + same]) same++;
      if (!other || same === stride) return slot;
    }
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let node = 1; node < this.count; node++) {
      this.slots[this.slotFor(words, node * this.stride)] = node;
    }
  }
}

function tooComplex(limit: string): LimitError {
  return new LimitError(`the rule expands too far: its tree takes more than the limit of ${limit}`);
}
