// Turns a table into a tree: a small tree for each line, laid over those of the lines below it.

import type { State } from '../../core/cells/cell.ts';
import { LimitError } from '../../core/errors.ts';
import type { RuleTree } from '../../core/rules/rule.ts';
import { outcome, TreeBuilder, UNMATCHED, type Node } from '../../core/rules/tree-builder.ts';
import type { Table, Term, Transition } from './table-reader.ts';
import type { TableShape } from './table-shapes.ts';

/** Whether each state is in it. Equal sets are one object, so that `permute` can count them. */
type StateSet = Uint8Array;

/** What binding a line's variables costs, in the builder's steps. */
const STEPS_PER_BINDING = 200;

/** Past these, asking for the centre first is likely to pay. */
const LIMITS_FOR_CENTRE_LAST = { steps: 2 ** 23, branches: 2 ** 20 };

/**
 * With the centre last, as in Golly's trees, a walk is shortest. But such a tree must remember all
 * that any centre might ask about its neighbours, which is too much for some tables of many states.
 */
export function compileTable(table: Table): RuleTree {
  try {
    return new TableCompiler(table, false).compile();
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return new TableCompiler(table, true).compile();
  }
}

class TableCompiler {
  private readonly builder: TreeBuilder;
  private readonly places: TableShape['places'];
  /** Of the nodes that ask about the first neighbour. */
  private readonly depth: number;
  private readonly sets = new Map<string, StateSet>();
  private readonly setsOfTerms = new Map<Term, StateSet>();

  constructor(
    private readonly table: Table,
    private readonly centreFirst: boolean,
  ) {
    const { places } = table.shape;
    // The engines have one walk that starts at the centre, and it takes in the corners.
    this.places = centreFirst ? [...Array<undefined>(8 - places.length), ...places] : places;
    this.depth = this.places.length + 1;
    const sets = this.setsOfNeighbours();
    this.builder = new TreeBuilder(table.states, this.places.length === 4 ? 4 : 8, {
      limits: centreFirst ? undefined : LIMITS_FOR_CENTRE_LAST,
      traitsOf: (state) => sets.map((set) => set[state]).join(''),
    });
  }

  compile(): RuleTree {
    const { builder, table } = this;
    const lines = table.transitions.map((each) => this.treeOfLine(each));
    const same = this.inOrder([], builder.node(1, outcome));
    const unchanged = this.centreFirst ? builder.node(this.depth + 1, () => same) : same;
    return builder.finish(this.firstOf([...lines, unchanged]));
  }

  /** Every set that a line may ask a neighbour to be in. */
  private setsOfNeighbours(): StateSet[] {
    const { transitions } = this.table;
    const free = new Set(transitions.flatMap(({ neighbours }) => neighbours));
    const bound = new Set(
      [...new Set(transitions.flatMap(boundIn))].flatMap(({ states }) => states),
    );
    const sets = [...free].map((term) => this.setOfTerm(term));
    return [...new Set([...sets, ...[...bound].map((state) => this.setWith([state]))])];
  }

  /** By halves, so that no line is laid over the whole of a large tree by itself. */
  private firstOf(trees: readonly Node[]): Node {
    if (trees.length === 1) return trees[0]!;
    const half = trees.length >> 1;
    return this.builder.overlay(
      this.firstOf(trees.slice(0, half)),
      this.firstOf(trees.slice(half)),
    );
  }

  private treeOfLine(transition: Transition): Node {
    const bound = boundIn(transition);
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
      this.centreFirst || centres[state] ? outcome(result === centre ? state : next) : UNMATCHED,
    );
    const rest = this.underSymmetry(neighbours.map(setOf), last);
    return this.centreFirst ? this.where(centres, this.depth + 1, rest) : rest;
  }

  private underSymmetry(sets: readonly StateSet[], last: Node): Node {
    const { symmetry } = this.table;
    if (symmetry === 'permute') return this.inAnyOrder(sets, last);
    const readings = symmetry.map((order) => order.map((place) => sets[place]!));
    return this.firstOf(readings.map((reading) => this.inOrder(reading, last)));
  }

  /** Leads to `last` where each neighbour is in the set at its place. */
  private inOrder(sets: readonly StateSet[], last: Node): Node {
    return this.places.reduceRight<Node>(
      (below, place, input) =>
        this.where(place === undefined ? undefined : sets[place], this.depth - input, below),
      last,
    );
  }

  /** Follows which sets are still unused: at most 2^8 cases, where there are 8! orders. */
  private inAnyOrder(sets: readonly StateSet[], last: Node): Node {
    const known = new Map<number, Node>();
    const from = (input: number, used: number): Node => {
      const depth = this.depth - input;
      if (depth === 1) return last;
      if (this.places[input] === undefined) {
        return this.where(undefined, depth, from(input + 1, used));
      }
      if (known.has(used)) return known.get(used)!;
      const choices = new Map<StateSet, Node>();
      sets.forEach((set, place) => {
        if (used & (1 << place) || choices.has(set)) return;
        choices.set(set, this.where(set, depth, from(input + 1, used | (1 << place))));
      });
      const node = this.firstOf([...choices.values()]);
      known.set(used, node);
      return node;
    };
    return from(0, 0);
  }

  /** A node that leads on for the states of a set; with no set, for all. */
  private where(set: StateSet | undefined, depth: number, below: Node): Node {
    return this.builder.node(depth, (state) => (!set || set[state] ? below : UNMATCHED));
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

/** In alphabetical order. One that only the centre and the result share is left to the last node. */
function boundIn({ centre, neighbours, result }: Transition): Term[] {
  const terms = [centre, ...neighbours, result];
  return [...new Set(neighbours)]
    .filter((term) => terms.indexOf(term) !== terms.lastIndexOf(term))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/**
 * Under a symmetry several bindings may match, and the first wins. Golly counts through them with
 * the first variable changing fastest.
 */
function bindingAt(variables: readonly Term[], index: number): Map<Term, State> {
  const binding = new Map<Term, State>();
  for (const variable of variables) {
    binding.set(variable, variable.states[index % variable.states.length]!);
    index = Math.floor(index / variable.states.length);
  }
  return binding;
}
