import type { Census } from '../../analysis/census.ts';
import type { CellsNear, Finding } from '../../analysis/finding.ts';
import type { Shape } from '../../analysis/shape.ts';
import type { Surroundings } from '../../analysis/surroundings.ts';
import type { Cells } from '../../core/cells/cells.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { Verdict } from '../../lessons/judge.ts';

/** What the page can ask of an analysis worker. */
export interface AnalysisRequests {
  census(pattern: Pattern, limit: number): Census;
  findingAt(around: Surroundings, reach: number): Finding | undefined;
  findingInRange(near: CellsNear, reach: number): Finding | undefined;
  findingOf(cells: Cells, rule: Rule): Finding;
  /** The pattern's cells a generation later or earlier. */
  retime(pattern: Pattern, way: 'advance' | 'rewind'): Cells;
  judge(challenge: string, answer: Shape): Verdict;
}

export interface AnalysisEvents {
  /** How many generations a long analysis has run so far. */
  progress: number;
}
