import { takeCensus, type Census } from '../../../analysis/census.ts';
import { formatBehaviour, formatOutcome, titleOfRow } from '../../../analysis/wording.ts';
import { latticeOf, type Lattice } from '../../../core/geometry/lattice.ts';
import { counted } from '../../../core/phrases.ts';
import { inColumns } from '../../io/columns.ts';
import type { ReportFields } from '../../io/reports.ts';
import type { AnalysisOptions } from '../../options/analysis-options.ts';
import { analyseEach } from '../../running/analyse.ts';

export function census(paths: readonly string[], options: AnalysisOptions): Promise<void> {
  return analyseEach(paths, options, (pattern, context, file) => {
    const found = takeCensus(pattern, context, options.limit);
    return options.json ? record(found) : table(file, found, latticeOf(pattern.rule));
  });
}

function record({ outcome, generation, population, period, rows }: Census): ReportFields {
  const objects = rows.map(({ identity, sightings }) => {
    const { name = null, apgcode = null, kind, period } = identity;
    return { name, apgcode, kind, period, count: sightings.length };
  });
  return { outcome, generation, population: population ?? null, period, objects };
}

function table(file: string, found: Census, lattice: Lattice): string[] {
  const left = found.population ? `, with ${counted(found.population, 'cell')}` : '';
  // The commonest comes first.
  const digits = `${found.rows[0]?.sightings.length}`.length;
  const rows = found.rows.map((row) => [
    `  ${String(row.sightings.length).padStart(digits)}`,
    titleOfRow(row),
    (row.identity.name && row.identity.apgcode) ?? '',
    formatBehaviour(row.identity, lattice),
  ]);
  return [`${file}: ${formatOutcome(found)}${left}`, ...inColumns(rows)];
}
