import type { EnginesFor, KernelSource } from '../engines/engines.ts';
import type { RuleFile } from '../formats/format.ts';
import type { SliceOptions } from '../search/soup-search.ts';
import type { SoupSource } from '../search/soups.ts';
import type { SoupRange, Tally } from '../search/tally.ts';

/** All that the library needs of the place where it runs. */
export interface Runtime {
  readonly enginesFor: EnginesFor;
  kernels(): KernelSource;
  /** Lets timers, input and signals in between slices of work. */
  nextTask(): Promise<unknown>;
  ruleFileIn(folders: readonly string[], name: string): RuleFile | undefined;
  readonly threads?: { available(): number; startSearcher(source: SoupSource): Searcher };
}

/** Searches one slice at a time, here or in another thread. */
export interface Searcher {
  search(range: SoupRange, options: SliceOptions): Promise<Tally>;
  close(): Promise<unknown>;
}
