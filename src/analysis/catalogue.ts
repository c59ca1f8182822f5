import { boundsOf } from '../core/cells/cells.ts';
import { LIBRARY, patternOf, type LibraryEntry } from '../library/library.ts';
import { apgcodeOf } from './apgcode.ts';
import type { Cycle } from './cycle.ts';
import { repeating, type ObjectIdentity } from './identity.ts';
import { stepInRange } from './in-range.ts';
import { posesOf, type CataloguedRule } from './poses.ts';
import { movedToOrigin, formatShape, sameShape, shapeOf, type Shape } from './shape.ts';
import { stepShape } from './sweep.ts';

const REPEATING_KINDS: readonly LibraryEntry['kind'][] = ['still life', 'oscillator', 'spaceship'];

/** In cells, over all phases. Past this all is forgotten. */
const MOST_REMEMBERED = 200_000;

/** Recognises the library's patterns of one rule, in any phase and orientation. */
export class Catalogue {
  readonly entries: readonly LibraryEntry[];
  private readonly phases = new Map<LibraryEntry, readonly Shape[]>();
  private readonly known = new Map<string, ObjectIdentity>();
  private readonly byCycle = new WeakMap<Cycle, ObjectIdentity>();
  private remembered = 0;

  constructor(readonly rule: CataloguedRule) {
    this.entries = LIBRARY.filter((entry) => entry.rule === rule.notation);
  }

  identityOf(cycle: Cycle): ObjectIdentity {
    let identity = this.byCycle.get(cycle);
    if (!identity) {
      identity = this.recall(cycle.phases[0]!) ?? this.identify(cycle);
      this.byCycle.set(cycle, identity);
    }
    return identity;
  }

  private identify(cycle: Cycle): ObjectIdentity {
    const { period, phases } = cycle;
    const candidates = this.entries.filter(({ claims }) => (claims.period ?? 1) === period);
    const name = this.nameAmong(candidates, phases[0]!);
    const identity = { ...repeating(cycle), apgcode: apgcodeOf(cycle, this.rule), name };
    if (this.remembered > MOST_REMEMBERED) {
      this.known.clear();
      this.remembered = 0;
    }
    this.remembered += period * phases[0]!.length;
    for (const phase of phases) this.known.set(formatShape(phase), identity);
    return identity;
  }

  /** The identity of a shape that is a phase of a cycle met before. */
  recall(shape: Shape): ObjectIdentity | undefined {
    return this.known.get(formatShape(shape));
  }

  /** The name of a gun, a methuselah or anything else that never comes back as a whole. */
  nameOfNonRepeating(shape: Shape): string | undefined {
    const candidates = this.entries.filter(({ kind }) => !REPEATING_KINDS.includes(kind));
    return this.nameAmong(candidates, shape);
  }

  /** One period of an entry. */
  phasesOf(entry: LibraryEntry): readonly Shape[] {
    if (!this.phases.has(entry)) {
      const { cells } = patternOf(entry);
      const phases = [shapeOf(cells, boundsOf(cells))];
      while (phases.length < (entry.claims.period ?? 1)) {
        phases.push(this.step(phases.at(-1)!));
      }
      this.phases.set(entry, phases);
    }
    return this.phases.get(entry)!;
  }

  private step(shape: Shape): Shape {
    const { rule } = this;
    return rule.kind === 'life-like' ? stepShape(shape, rule) : stepInRange(shape, rule);
  }

  private nameAmong(entries: readonly LibraryEntry[], shape: Shape): string | undefined {
    const poses = posesOf(shape, this.rule);
    const matches = (phase: Shape): boolean =>
      phase.length === shape.length && poses.some((pose) => sameShape(pose, movedToOrigin(phase)));
    return entries.find((entry) => this.phasesOf(entry).some(matches))?.name;
  }
}
