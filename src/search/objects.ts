// From the code of a found object back to the object, without an engine.

import { apgcodeOf } from '../analysis/apgcode.ts';
import { Catalogue } from '../analysis/catalogue.ts';
import type { Pattern } from '../core/pattern.ts';
import { LIFE } from '../core/rules/life.ts';
import { sameRule } from '../core/rules/rule-source.ts';
import { asLifeLike, type Rule } from '../core/rules/rule.ts';
import { APGCODE, readApgcode } from '../formats/apgcode.ts';
import type { LibraryEntry } from '../library/library.ts';

const KINDS = { s: 'still life', p: 'oscillator', q: 'spaceship', l: 'linear growth' } as const;

/** What the code of an object says of it, and what the library adds. */
export interface CodedObject {
  readonly kind: (typeof KINDS)[keyof typeof KINDS];
  /** Of linear growth, that of its population. */
  readonly period: number;
  readonly name?: string;
  readonly entry?: LibraryEntry;
  /** Absent where the code does not spell the cells out: growth, and what is oversized. */
  readonly pattern?: Pattern;
}

/** The two kinds of growth that are common in Life. Such a code cannot be read back into cells. */
const GROWTH_NAMES = new Map([
  ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'Block-laying switch engine'],
  ['yl384_1_59_7aeb1999980c43b4945fb7fcdb023326', 'Glider-producing switch engine'],
]);

export function nameOfGrowth(apgcode: string, rule: Rule): string | undefined {
  return sameRule(rule, LIFE) ? GROWTH_NAMES.get(apgcode) : undefined;
}

/** Absent for what is no code of a tally. */
export function objectOfCode(apgcode: string, rule: Rule): CodedObject | undefined {
  const [, letter, number] = /^(?:x|ov_|y(?=l))([spql])(\d+)/.exec(apgcode) ?? [];
  if (!letter) return undefined;
  const kind = KINDS[letter as keyof typeof KINDS];
  const period = kind === 'still life' ? 1 : Number(number);
  if (!APGCODE.test(apgcode)) return { kind, period, name: nameOfGrowth(apgcode, rule) };

  const catalogue = new Catalogue(asLifeLike(rule));
  const entry = catalogue.entries.find((entry) => {
    if (entry.kind !== kind || (entry.claims.period ?? 1) !== period) return false;
    const [dx, dy] = entry.claims.shift ?? [0, 0];
    return (
      apgcodeOf({ period, dx, dy, phases: catalogue.phasesOf(entry) }, catalogue.rule) === apgcode
    );
  });
  const pattern = { ...readApgcode(apgcode, () => {}), rule, name: entry?.name ?? apgcode };
  return { kind, period, name: entry?.name, entry, pattern };
}
