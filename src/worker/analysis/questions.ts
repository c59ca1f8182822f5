import { takeCensus } from '../../analysis/census.ts';
import type { AnalysisContext } from '../../analysis/context.ts';
import { findingAt, findingOf } from '../../analysis/finding.ts';
import type { Shape } from '../../analysis/shape.ts';
import type { Surroundings } from '../../analysis/surroundings.ts';
import type { Cells } from '../../core/cells/cells.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { judge } from '../../lessons/judge.ts';

/** What the page can ask of an analysis worker. */
export const QUESTIONS = {
  census: (context: AnalysisContext, pattern: Pattern, limit: number) =>
    takeCensus(pattern, context, limit),
  findingAt: (context: AnalysisContext, around: Surroundings, reach: number) =>
    findingAt(around, reach, context),
  findingOf: (context: AnalysisContext, cells: Cells, rule: Rule) =>
    findingOf(cells, rule, context),
  judge: (context: AnalysisContext, challenge: string, answer: Shape) =>
    judge(challenge, answer, context),
};

export type Question = keyof typeof QUESTIONS;
export type Details<Name extends Question> =
  Parameters<(typeof QUESTIONS)[Name]> extends [AnalysisContext, ...infer Rest] ? Rest : never;
export type Finds<Name extends Question> = ReturnType<(typeof QUESTIONS)[Name]>;

export interface Asked {
  readonly name: Question;
  readonly details: unknown[];
}

export type Reply = { readonly value: unknown } | { readonly error: string };
