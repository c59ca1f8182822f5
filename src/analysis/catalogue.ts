import { boundsOf } from '../core/cells.ts';
import type { Rule } from '../core/rule.ts';
import { LIBRARY, patternOf, type Entry } from '../library/library.ts';
import { apgcodeOf } from './apgcode.ts';
import type { Cycle } from './cycle.ts';
import { repeating, type Identity } from './identity.ts';
import { cornered, sameShape, shapeOf, spellShape, type Shape } from './shape.ts';
import { step } from './sweep.ts';
import { posesOf } from './symmetry.ts';

const REPEATING_KINDS: readonly Entry['kind'][] = ['still life', 'oscillator', 'spaceship'];

/** Knows the library's patterns of one rule by sight, in any phase and orientation. */
export class Catalogue {
  readonly entries: readonly Entry[];
  private readonly phases = new Map<Entry, readonly Shape[]>();
  private readonly known = new Map<string, Identity>();

  constructor(readonly rule: Rule) {
    this.entries = LIBRARY.filter((entry) => entry.rule === rule.notation);
  }

  identityOf(cycle: Cycle): Identity {
    const { period, phases } = cycle;
    const known = this.recall(phases[0]!);
    if (known) return known;

    const candidates = this.entries.filter(({ claims }) => (claims.period ?? 1) === period);
    const name = this.nameAmong(candidates, phases[0]!);
    const identity = { ...repeating(cycle), apgcode: apgcodeOf(cycle, this.rule), name };
    for (const phase of phases) this.known.set(spellShape(phase), identity);
    return identity;
  }

  /** The identity of a shape that is a phase of a cycle met before. */
  recall(shape: Shape): Identity | undefined {
    return this.known.get(spellShape(shape));
  }

  /** The name of a gun, a methuselah or anything else that never comes back as a whole. */
  nameOfPassing(shape: Shape): string | undefined {
    const candidates = this.entries.filter(({ kind }) => !REPEATING_KINDS.includes(kind));
    return this.nameAmong(candidates, shape);
  }

  /** One period of an entry. */
  phasesOf(entry: Entry): readonly Shape[] {
    if (!this.phases.has(entry)) {
      const { cells } = patternOf(entry);
      const phases = [shapeOf(cells, boundsOf(cells))];
      while (phases.length < (entry.claims.period ?? 1)) {
        phases.push(step(phases.at(-1)!, this.rule));
      }
      this.phases.set(entry, phases);
    }
    return this.phases.get(entry)!;
  }

  private nameAmong(entries: readonly Entry[], shape: Shape): string | undefined {
    const poses = posesOf(shape, this.rule);
    const matches = (phase: Shape): boolean =>
      phase.length === shape.length && poses.some((pose) => sameShape(pose, cornered(phase)));
    return entries.find((entry) => this.phasesOf(entry).some(matches))?.name;
  }
}
