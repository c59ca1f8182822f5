import { takeCensus } from '../../src/analysis/census.ts';
import { AnalysisContext } from '../../src/analysis/context.ts';
import { titleOfRow } from '../../src/analysis/wording.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { findEntry, patternOf } from '../../src/library/library.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';

export const context = new AnalysisContext((pattern) => builds.simd(pattern, { engine: 'tiles' }));

export const named = (name) => patternOf(findEntry(name));

export const drawn = (drawing, rule = 'B3/S23') =>
  createPattern({ ...parseRulestring(rule), cells: picture(drawing) });

export function later(pattern, generations) {
  const engine = builds.simd(pattern, { engine: 'tiles' });
  engine.advance(BigInt(generations));
  return { ...pattern, cells: engine.snapshot(), generation: engine.generation };
}

/** A census with its rows as `{ Block: 8, … }`. */
export function censusOf(pattern, limit) {
  const { rows, ...census } = takeCensus(pattern, context, limit);
  const counts = Object.fromEntries(rows.map((row) => [titleOfRow(row), row.sightings.length]));
  return { ...census, counts };
}
