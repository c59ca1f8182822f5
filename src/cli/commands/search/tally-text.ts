import { counted, grouped } from '../../../core/phrases.ts';
import { SOUP_OUTCOMES, type Occurrences, type Tally } from '../../../search/tally.ts';
import { inColumns } from '../../io/columns.ts';

/** The JSON has more. */
const LIVES_SHOWN = 3;

/** Soup numbers have no commas, as they are for `--soup` and `--from`. */
export function formatTally(tally: Tally): string[] {
  const { rule, seed, symmetry, soups, ranges, outcomes, longest, objects } = tally;
  const spans = ranges.map(({ from, count }) => `${from} to ${from + count - 1}`);
  const digits = grouped(Math.max(soups, objects[0]?.count ?? 0)).length;
  const row = ({ count, samples }: Occurrences, what: string): string[] => [
    `  ${grouped(count).padStart(digits)}`,
    `soup ${samples[0]}`,
    what,
  ];
  const ends = SOUP_OUTCOMES.filter((end) => outcomes[end].count).map((end) =>
    row(outcomes[end], end),
  );
  const finds = objects.map((it) => row(it, it.name ? `${it.name}, ${it.apgcode}` : it.apgcode));
  const lines = inColumns([...ends, ...finds]);
  const lives = longest
    .slice(0, LIVES_SHOWN)
    .map(({ soup, lifespan }) => `soup ${soup} (${counted(lifespan, 'generation')})`);

  return [
    `${rule}, ${symmetry}, seed "${seed}": ${counted(soups, 'soup')}${spans[0] ? `, ${spans.join(', ')}` : ''}`,
    ...lines.slice(0, ends.length),
    ...(finds[0]
      ? ['Objects, each with the first soup that left one:', ...lines.slice(ends.length)]
      : []),
    ...(lives[0] ? [`Longest lives: ${lives.join(', ')}`] : []),
  ];
}
