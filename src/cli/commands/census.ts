import { takeCensus, type Census } from '../../analysis/census.ts';
import { counted, spellBehaviour, spellOutcome, titleOfRow } from '../../analysis/wording.ts';
import { analyseEach } from '../analyse.ts';
import type { Fields } from '../reports.ts';
import type { AnalysisOptions } from '../syntax/analysis-options.ts';

export function census(paths: readonly string[], options: AnalysisOptions): Promise<void> {
  return analyseEach(paths, options, (pattern, lab, file) => {
    const found = takeCensus(pattern, lab, options.limit);
    return options.json ? record(found) : table(file, found);
  });
}

function record({ outcome, generation, population, period, rows }: Census): Fields {
  const objects = rows.map(({ identity, sightings }) => {
    const { name = null, apgcode = null, kind, period } = identity;
    return { name, apgcode, kind, period, count: sightings.length };
  });
  return { outcome, generation, population: population ?? null, period, objects };
}

function table(file: string, found: Census): string[] {
  const left = found.population ? `, with ${counted(found.population, 'cell')}` : '';
  const rows = found.rows.map((row) => ({
    count: `${row.sightings.length}`,
    title: titleOfRow(row),
    code: (row.identity.name && row.identity.apgcode) ?? '',
    behaviour: spellBehaviour(row.identity),
  }));
  const widest = (column: keyof (typeof rows)[number]): number =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const [counts, titles, codes] = [widest('count'), widest('title'), widest('code')];
  return [
    `${file}: ${spellOutcome(found)}${left}`,
    ...rows.map(
      ({ count, title, code, behaviour }) =>
        `  ${count.padStart(counts)}  ${title.padEnd(titles)}  ${code.padEnd(codes)}  ${behaviour}`,
    ),
  ];
}
