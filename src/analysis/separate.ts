// Where one object ends and the next begins.
//
// Nearness cannot say: the quarters of a pulsar are as far apart as the blocks of a bi-block. What
// tells them apart is that a block does just what it would do alone, and a quarter of a pulsar
// does not. So every cell starts in a family of its own, and the cells are run. A newborn joins
// the family of its parents. Two families become one when they touch, or when some cell comes out
// otherwise than if each were alone. Once a whole span of generations passes with no such merger,
// the families are the objects.

import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import { COUNTED } from '../core/rules/neighbourhood.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { ShapeTopology } from './shape-topology.ts';
import type { Shape, ShapeCell } from './shape.ts';
import { CENTRE, NEIGHBOUR_BITS, nextInPatch, sweep, type Patch } from './sweep.ts';

interface Member extends ShapeCell {
  readonly family: number;
}

interface Separation {
  /** How many generations passed before the objects were as given. */
  readonly after: number;
  /** For `span` generations from then on, each does what it would do alone. */
  readonly objects: readonly Shape[];
}

/** What is still merging after this many spans is not ash. */
const MAX_SPANS = 6;

export function separate(
  shape: Shape,
  rule: LifeLikeRule,
  board: ShapeTopology,
  span: number,
): Separation | undefined {
  const families = new Families(rule, board, shape.length);
  // The first span is never the answer: it is what gives a loose spark its family.
  let members = families.run(
    shape.map(({ x, y, state }, family) => ({ x, y, state, family })),
    span,
  );
  for (let spans = 1; spans < MAX_SPANS; spans++) {
    const mergers = families.mergers;
    const later = families.run(members, span);
    if (families.mergers === mergers) {
      return { after: spans * span, objects: families.group(members).map((o) => board.joined(o)) };
    }
    members = later;
  }
  return undefined;
}

/** A union-find over families, and the rule for when they merge. */
class Families {
  mergers = 0;
  private readonly heads: Int32Array;
  /** Empty cells where three or more families disagree; two of them may be enough to settle it. */
  private disputes: number[][] = [];

  constructor(
    private readonly rule: LifeLikeRule,
    private readonly board: ShapeTopology,
    count: number,
  ) {
    this.heads = Int32Array.from({ length: count }, (_, family) => family);
  }

  run(members: readonly Member[], generations: number): readonly Member[] {
    const mergers = this.mergers;
    this.disputes = [];
    for (let done = 0; done < generations; done++) members = this.step(members);
    if (this.mergers === mergers) this.disputes.forEach((families) => this.merge(families));
    return members;
  }

  group(members: readonly Member[]): Shape[] {
    const groups = new Map<number, ShapeCell[]>();
    for (const { x, y, state, family } of members) {
      const head = this.headOf(family);
      if (!groups.has(head)) groups.set(head, []);
      groups.get(head)!.push({ x, y, state });
    }
    return [...groups.values()];
  }

  private step(members: readonly Member[]): Member[] {
    const next: Member[] = [];
    sweep(this.board.withRim(members), (x, y, patch) => {
      if (!this.board.holds(x, y)) return;
      const state = nextInPatch(this.rule, patch);
      const family = this.familyOfCentre(patch, state);
      if (state !== DEAD) next.push({ x, y, state, family });
    });
    return next;
  }

  /** Merges the families in a patch if they interact there, and says whose its middle is. */
  private familyOfCentre(patch: Patch<Member>, next: State): number {
    const present = this.familiesIn(patch);
    if (present.length < 2) return present[0]!;
    if (patch[CENTRE]) return this.merge(present);

    const parents = present.filter((family) => this.wouldGiveBirth(family, patch));
    if (parents.length === (next === ALIVE ? 1 : 0)) return parents[0]!;
    if (next === ALIVE || present.length === 2) return this.merge(present);
    this.disputes.push(present);
    return present[0]!;
  }

  private familiesIn(patch: Patch<Member>): number[] {
    const counted = COUNTED[this.rule.neighbourhood];
    const present: number[] = [];
    for (let at = 0; at < patch.length; at++) {
      const member = patch[at];
      if (!member || (at !== CENTRE && !(counted & NEIGHBOUR_BITS[at]!))) continue;
      const head = this.headOf(member.family);
      if (!present.includes(head)) present.push(head);
    }
    return present;
  }

  private wouldGiveBirth(head: number, patch: Patch<Member>): boolean {
    const alone = patch.map((it) => (it && this.headOf(it.family) === head ? it : undefined));
    return nextInPatch(this.rule, alone) === ALIVE;
  }

  private merge(families: readonly number[]): number {
    const head = this.headOf(families[0]!);
    for (const family of families) {
      if (this.headOf(family) === head) continue;
      this.heads[this.headOf(family)] = head;
      this.mergers++;
    }
    return head;
  }

  private headOf(family: number): number {
    const { heads } = this;
    while (heads[family] !== family) family = heads[family] = heads[heads[family]!]!;
    return family;
  }
}
