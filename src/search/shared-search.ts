import type { SliceOptions } from './soup-search.ts';
import { addTallies, lifespanToMatch, type SoupRange, type Tally } from './tally.ts';

/** Searches one slice at a time, in this thread or in another. */
export type SearchSlice = (range: SoupRange, options: SliceOptions) => Promise<Tally>;

const FIRST_SLICE = 16;

/** Shares a range of soups out in slices, to as many searchers as ask, and adds up what they find. */
export class SharedSearch {
  /** The soups that no searcher has in hand, lowest first. */
  private readonly waiting: SoupRange[];
  private stopped = false;

  /** @param onSlice hears of each slice once it is part of `tally`. */
  constructor(
    public tally: Tally,
    range: SoupRange,
    private readonly sliceMs: number,
    private readonly onSlice?: (tally: Tally) => void,
  ) {
    this.waiting = range.count > 0 ? [range] : [];
  }

  /** Keeps one searcher busy until no soups are left, or `stop`. */
  async employ(search: SearchSlice): Promise<void> {
    for (let size = FIRST_SLICE; !this.stopped && this.waiting[0];) {
      const range = this.take(size);
      const began = performance.now();
      const slice = await search(range, {
        budgetMs: 2 * this.sliceMs,
        shortestLife: lifespanToMatch(this.tally),
      });
      if (this.stopped) return;
      this.giveBack(rest(range, slice.soups));
      this.tally = addTallies(this.tally, slice);
      this.onSlice?.(this.tally);
      const fitting = (slice.soups * this.sliceMs) / (performance.now() - began);
      size = Math.ceil(Math.min(fitting, 2 * size));
    }
  }

  /** The tally stays as it is: slices that are under way are not added. */
  stop(): void {
    this.stopped = true;
  }

  private take(most: number): SoupRange {
    const range = this.waiting.shift()!;
    const count = Math.min(range.count, most);
    this.giveBack(rest(range, count));
    return { from: range.from, count };
  }

  private giveBack(range: SoupRange): void {
    if (range.count > 0) this.waiting.push(range);
    this.waiting.sort((a, b) => a.from - b.from);
  }
}

function rest({ from, count }: SoupRange, done: number): SoupRange {
  return { from: from + done, count: count - done };
}
