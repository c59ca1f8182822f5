import { takeCensus } from '../../analysis/census.ts';
import { findingAt, findingOf } from '../../analysis/finding.ts';
import type { Lab } from '../../analysis/lab.ts';
import { judge } from '../../analysis/lessons/judge.ts';
import type { Shape } from '../../analysis/shape.ts';
import type { Surroundings } from '../../analysis/surroundings.ts';
import type { Cells } from '../../core/cells.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rule.ts';

/** What the page can ask of an analyst. */
export const QUESTIONS = {
  census: (lab: Lab, pattern: Pattern, limit: number) => takeCensus(pattern, lab, limit),
  findingAt: (lab: Lab, around: Surroundings, reach: number) => findingAt(around, reach, lab),
  findingOf: (lab: Lab, cells: Cells, rule: Rule) => findingOf(cells, rule, lab),
  judge: (lab: Lab, challenge: string, answer: Shape) => judge(challenge, answer, lab),
};

export type Question = keyof typeof QUESTIONS;
export type Details<Name extends Question> =
  Parameters<(typeof QUESTIONS)[Name]> extends [Lab, ...infer Rest] ? Rest : never;
export type Finds<Name extends Question> = ReturnType<(typeof QUESTIONS)[Name]>;

export interface Asked {
  readonly name: Question;
  readonly details: unknown[];
}

export type Reply = { readonly value: unknown } | { readonly error: string };
