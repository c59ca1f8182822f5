import type { SoupSource } from './soups.ts';
import {
  byOutcome,
  commonestFirst,
  emptyTally,
  MOST_SAMPLES,
  type LongLife,
  type SoupOutcome,
  type Tally,
} from './tally.ts';

export interface ObjectLabel {
  readonly apgcode: string;
  readonly name?: string;
}

interface Counter {
  count: number;
  readonly samples: number[];
}

/** Counts the soups of one range, in order. */
export class TallyBuilder {
  private soups = 0;
  private readonly outcomes = byOutcome((): Counter => ({ count: 0, samples: [] }));
  private readonly objects = new Map<string, Counter & { apgcode: string; name: string | null }>();

  constructor(
    private readonly source: SoupSource,
    private readonly from: number,
  ) {}

  addSoup(outcome: SoupOutcome, objects: readonly ObjectLabel[]): void {
    const soup = this.from + this.soups++;
    countIn(this.outcomes[outcome], soup);
    for (const { apgcode, name = null } of objects) {
      let counter = this.objects.get(apgcode);
      if (!counter) this.objects.set(apgcode, (counter = { apgcode, name, count: 0, samples: [] }));
      countIn(counter, soup);
    }
  }

  build(longest: readonly LongLife[]): Tally {
    const { source, from, soups, outcomes } = this;
    return {
      ...emptyTally({ ...source, rule: source.rule.notation }),
      soups,
      ranges: soups ? [{ from, count: soups }] : [],
      outcomes,
      longest,
      objects: commonestFirst([...this.objects.values()]),
    };
  }
}

function countIn(counter: Counter, soup: number): void {
  counter.count++;
  const { samples } = counter;
  if (samples.length < MOST_SAMPLES && samples.at(-1) !== soup) samples.push(soup);
}
