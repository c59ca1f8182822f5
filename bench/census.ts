import { takeCensus } from '../src/analysis/census.ts';
import { AnalysisContext } from '../src/analysis/context.ts';
import { cellsOfShape } from '../src/analysis/shape.ts';
import { titleOfRow } from '../src/analysis/wording.ts';
import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { createPattern, type Pattern } from '../src/core/pattern.ts';
import { parseRule } from '../src/core/rules/rule-notation.ts';
import { nodeEngines } from '../src/node/engines.ts';
import { atLeast, cpuSeconds, median, report, under, type Figure } from './figures.ts';

const SOUPS = 1000;
const SOUP_BOX = { x: 0n, y: 0n, width: 16n, height: 16n };
const MOST_UNKNOWN_PERCENT = 0.1;
const COMMONEST = ['Block', 'Blinker', 'Beehive'];

/** Settles and counts seeded 16×16 soups, and says whether the census came out as it must. */
export async function benchCensus(): Promise<boolean> {
  const context = new AnalysisContext(await nodeEngines());
  const counts = new Map<string, number>();
  const totals = { generations: 0, objects: 0, unknown: 0, unnamed: 0, unsettled: 0 };

  const began = cpuSeconds();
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
  const seconds = cpuSeconds() - began;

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

// prettier-ignore
const GLIDER = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]] as const;
const BLOCK = [0, 1, 2, 3].map((at) => ({ x: at & 1, y: at >> 1, state: 1 }));

/** Gliders that fly side by side, in a square. */
function fleet(gliders: number, spacing: number): Pattern {
  const side = Math.ceil(Math.sqrt(gliders));
  const cells = Array.from({ length: gliders }, (_, at) => {
    const [left, top] = [spacing * (at % side), spacing * Math.floor(at / side)];
    return GLIDER.map(([x, y]) => ({ x: left + x, y: top + y, state: 1 }));
  });
  return createPattern({ cells: cellsOfShape(cells.flat()) });
}

/** How the time of a census grows with its objects, and how soon one ends that cannot settle. */
export async function benchCensusCliffs(): Promise<boolean> {
  const createEngine = await nodeEngines();
  const milliseconds = (pattern: Pattern, times = 1): number => {
    const began = cpuSeconds();
    for (let done = 0; done < times; done++) takeCensus(pattern, new AnalysisContext(createEngine));
    return (1000 * (cpuSeconds() - began)) / times;
  };

  const figures = [8, 5].flatMap((spacing) => {
    const [large, small] = [fleet(10_000, spacing), fleet(1000, spacing)];
    // As many gliders in each measurement, so that both pay their share of collecting garbage.
    const rounds = Array.from({ length: 7 }, () => [milliseconds(large), milliseconds(small, 10)]);
    const [many, few] = [0, 1].map((which) => median(rounds.map((round) => round[which]!)));
    return [
      { name: `10,000 gliders, ${spacing} cells apart`, value: many!, unit: 'ms' },
      under(12, '×', 'of the time of 1,000', many! / few!),
    ];
  });
  const block = createPattern({ rule: parseRule('B1/S'), cells: cellsOfShape(BLOCK) });
  return report('Large censuses, in CPU time', [
    ...figures,
    { name: 'a block in B1/S', value: milliseconds(block), unit: 'ms' },
  ]);
}
