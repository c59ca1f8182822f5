import { takeCensus } from '../src/analysis/census.ts';
import { AnalysisContext } from '../src/analysis/context.ts';
import { titleOfRow } from '../src/analysis/wording.ts';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { createPattern } from '../src/core/pattern.ts';
import { nodeEngines } from '../src/node/engines.ts';
import { atLeast, report, under, type Figure } from './figures.ts';

const SOUPS = 1000;
const SOUP_BOX = { x: 0n, y: 0n, width: 16n, height: 16n };
const MOST_UNKNOWN_PERCENT = 0.1;
const COMMONEST = ['Block', 'Blinker', 'Beehive'];

/** Settles and counts seeded 16×16 soups, and says whether the census came out as it must. */
export async function benchCensus(): Promise<boolean> {
  const context = new AnalysisContext(await nodeEngines());
  const counts = new Map<string, number>();
  const totals = { generations: 0, objects: 0, unknown: 0, unnamed: 0, unsettled: 0 };

  const began = performance.now();
  for (let seed = 1; seed <= SOUPS; seed++) {
    const cells = soup(SOUP_BOX, 0.5, seededRandom(seed));
    const { outcome, generation, rows } = takeCensus(createPattern({ cells }), context);
    totals.generations += Number(generation);
    if (outcome === 'unsettled') totals.unsettled++;
    for (const row of rows) {
      const count = row.sightings.length;
      counts.set(titleOfRow(row), (counts.get(titleOfRow(row)) ?? 0) + count);
      totals.objects += count;
      if (row.identity.kind === 'unknown') totals.unknown += count;
      if (!row.identity.name) totals.unnamed += count;
    }
  }
  const seconds = (performance.now() - began) / 1000;

  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, 8);
  const count = (name: string, value: number): Figure => ({ name, value, unit: '' });
  const inPlace = COMMONEST.filter((name, rank) => commonest[rank]?.[0] === name).length;
  const unknown = (100 * (totals.unknown + totals.unsettled)) / totals.objects;
  return report(`Census of ${SOUPS} soups of 16×16`, [
    count('soups a second', SOUPS / seconds),
    count('mean generations to settle', totals.generations / SOUPS),
    count('objects', totals.objects),
    count('objects with a code but no name', totals.unnamed),
    under(MOST_UNKNOWN_PERCENT, '%', 'objects unknown, and soups unsettled', unknown),
    ...commonest.map((tally) => count(...tally)),
    atLeast(COMMONEST.length, '', `of ${COMMONEST.join(', ')}: in that order`, inPlace),
  ]);
}
