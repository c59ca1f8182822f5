// Turns a table into a tree: a small tree for each line, laid over those of the lines below it.

import type { State } from '../../core/cells/cell.ts';
import type { RuleTree } from '../../core/rules/rule.ts';
import type { Table, Term, Transition } from './table-reader.ts';
import { outcome, TreeBuilder, UNMATCHED, type Node } from '../../core/rules/tree-builder.ts';

/** Whether each state is in it. Equal sets are one object, so that `permute` can count them. */
type StateSet = Uint8Array;

/** What binding a line's variables costs, in the builder's steps. */
const STEPS_PER_BINDING = 200;

export function compileTable(table: Table): RuleTree {
  return new TableCompiler(table).compile();
}

class TableCompiler {
  private readonly builder: TreeBuilder;
  private readonly depth: number;
  private readonly sets = new Map<string, StateSet>();
  private readonly setsOfTerms = new Map<Term, StateSet>();

  constructor(private readonly table: Table) {
    this.builder = new TreeBuilder(table.states);
    this.depth = table.shape.places.length + 1;
  }

  compile(): RuleTree {
    const { builder, table } = this;
    const lines = table.transitions.map((each) => this.treeOfLine(each));
    const unchanged = this.inOrder([], builder.node(1, outcome));
    const whole = this.firstOf([...lines, unchanged]);
    return builder.finish(whole, table.shape.places.length === 4 ? 4 : 8);
  }

  /** By halves, so that no line is laid over the whole of a large tree by itself. */
  private firstOf(trees: readonly Node[]): Node {
    if (trees.length === 1) return trees[0]!;
    const half = trees.length >> 1;
    const [upper, lower] = [this.firstOf(trees.slice(0, half)), this.firstOf(trees.slice(half))];
    return this.builder.overlay(this.depth, upper, lower);
  }

  private treeOfLine(transition: Transition): Node {
    const { centre, neighbours, result } = transition;
    const terms = [centre, ...neighbours, result];
    // A variable that only the centre and the result share is settled in the tree's last node.
    const bound = [...new Set(neighbours)]
      .filter((term) => terms.indexOf(term) !== terms.lastIndexOf(term))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const count = bound.reduce((product, term) => product * term.states.length, 1);
    this.builder.spend(count * STEPS_PER_BINDING);
    return this.firstOf(
      Array.from({ length: count }, (_, index) =>
        this.treeOfBinding(transition, bindingAt(bound, index)),
      ),
    );
  }

  private treeOfBinding(transition: Transition, binding: Map<Term, State>): Node {
    const { centre, neighbours, result } = transition;
    const setOf = (term: Term): StateSet =>
      binding.has(term) ? this.setWith([binding.get(term)!]) : this.setOfTerm(term);
    const centres = setOf(centre);
    const next = binding.get(result) ?? result.states[0]!;
    const last = this.builder.node(1, (state) =>
      centres[state] ? outcome(result === centre ? state : next) : UNMATCHED,
    );
    const sets = neighbours.map(setOf);
    const { symmetry } = this.table;
    if (symmetry === 'permute') return this.inAnyOrder(sets, last);
    const readings = symmetry.map((order) => order.map((place) => sets[place]!));
    return this.firstOf(readings.map((reading) => this.inOrder(reading, last)));
  }

  /** Leads to `last` where each neighbour is in the set at its place, or has none. */
  private inOrder(sets: readonly StateSet[], last: Node): Node {
    return this.table.shape.places.reduceRight<Node>((below, place, input) => {
      const set = place === undefined ? undefined : sets[place];
      return this.builder.node(this.depth - input, (state) =>
        !set || set[state] ? below : UNMATCHED,
      );
    }, last);
  }

  /** Follows which sets are still unused: at most 2^8 cases, where there are 8! orders. */
  private inAnyOrder(sets: readonly StateSet[], last: Node): Node {
    const { builder, table } = this;
    const known = new Map<number, Node>();
    const from = (input: number, used: number): Node => {
      const depth = this.depth - input;
      if (depth === 1) return last;
      if (table.shape.places[input] === undefined) {
        const below = from(input + 1, used);
        return builder.node(depth, () => below);
      }
      if (known.has(used)) return known.get(used)!;
      const choices = new Map<StateSet, Node>();
      sets.forEach((set, place) => {
        if (used & (1 << place) || choices.has(set)) return;
        choices.set(set, from(input + 1, used | (1 << place)));
      });
      let node = UNMATCHED;
      for (const [set, below] of choices) {
        const choice = builder.node(depth, (state) => (set[state] ? below : UNMATCHED));
        node = builder.overlay(depth, node, choice);
      }
      known.set(used, node);
      return node;
    };
    return from(0, 0);
  }

  private setOfTerm(term: Term): StateSet {
    let set = this.setsOfTerms.get(term);
    if (!set) this.setsOfTerms.set(term, (set = this.setWith(term.states)));
    return set;
  }

  private setWith(states: readonly State[]): StateSet {
    const key = [...states].sort().join();
    let set = this.sets.get(key);
    if (!set) {
      this.sets.set(key, (set = new Uint8Array(this.table.states)));
      for (const state of states) set[state] = 1;
    }
    return set;
  }
}

/**
 * Under a symmetry several bindings may match, and the first wins. Golly counts through them with
 * the variable that is first in the alphabet changing fastest.
 */
function bindingAt(variables: readonly Term[], index: number): Map<Term, State> {
  const binding = new Map<Term, State>();
  for (const variable of variables) {
    binding.set(variable, variable.states[index % variable.states.length]!);
    index = Math.floor(index / variable.states.length);
  }
  return binding;
}
