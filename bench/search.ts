import { takeCensus } from '../src/analysis/census.ts';
import { AnalysisContext } from '../src/analysis/context.ts';
import { MEGABYTE } from '../src/core/limits.ts';
import { LIFE } from '../src/core/rules/life.ts';
import { nodeEngines } from '../src/node/engines.ts';
import { searchSoups } from '../src/api/search/search-soups.ts';
import { soupPattern } from '../src/search/soups.ts';
import { atLeast, cpuSeconds, report, under } from './figures.ts';

const SOURCE = { rule: LIFE, seed: 'petri_', symmetry: 'C1' } as const;
const [BASELINE_SOUPS, SEARCH_SOUPS] = [3000, 100_000];
const PAST_SETTLING = 200n;

/** Soups a second on tiles, if each is only loaded, and stepped to a little past its settling. */
async function baseline(): Promise<number> {
  const createEngine = await nodeEngines();
  const context = new AnalysisContext(createEngine);
  const soups = Array.from({ length: BASELINE_SOUPS }, (_, soup) => soupPattern(SOURCE, soup));
  const ends = soups.map((soup) => takeCensus(soup, context).generation + PAST_SETTLING);
  const engine = createEngine(soups[0]!, { engine: 'tiles' });
  const rates = [1, 2, 3].map(() => {
    const began = cpuSeconds();
    soups.forEach(({ cells }, soup) => {
      engine.load(cells, 0n);
      engine.advance(ends[soup]!);
    });
    return BASELINE_SOUPS / (cpuSeconds() - began);
  });
  return Math.max(...rates);
}

/** Soups a second of a whole search, from a cold start. */
async function rates(threads: number): Promise<{ byCpu: number; byClock: number }> {
  const [cpu, clock] = [cpuSeconds(), performance.now()];
  await searchSoups({ seed: SOURCE.seed, count: SEARCH_SOUPS, threads });
  return {
    byCpu: SEARCH_SOUPS / (cpuSeconds() - cpu),
    byClock: (1000 * SEARCH_SOUPS) / (performance.now() - clock),
  };
}

/** apgsearch 4.25, with AVX2, searches at half the rate of the baseline. */
export async function benchSearch(): Promise<boolean> {
  const [tiles, one, two] = [await baseline(), await rates(1), await rates(2)];
  return report(`Search of ${SEARCH_SOUPS} soups`, [
    { name: 'tiles, only stepping', value: tiles, unit: 'soups/s' },
    { name: 'search, one thread', value: one.byCpu, unit: 'soups/s' },
    atLeast(50, '%', 'of the rate of tiles', (100 * one.byCpu) / tiles),
    { name: 'search, two threads', value: two.byClock, unit: 'soups/s' },
    atLeast(170, '%', 'of the rate of one, by the clock', (100 * two.byClock) / one.byClock),
  ]);
}

export async function benchMillionSoups(): Promise<boolean> {
  const [count, parts] = [1_000_000, 5];
  const peaks = new Array<number>(parts).fill(0);
  await searchSoups({
    count,
    threads: 1,
    onProgress({ soups }) {
      const part = Math.floor(((soups - 1) * parts) / count);
      peaks[part] = Math.max(peaks[part]!, process.memoryUsage.rss() / MEGABYTE);
    },
  });
  return report('Memory over a million soups', [
    ...peaks.map((value, part) => ({ name: `peak in fifth ${part + 1}`, value, unit: 'MB' })),
    under(115, '%', 'the last, of the second', (100 * peaks.at(-1)!) / peaks[1]!),
  ]);
}
