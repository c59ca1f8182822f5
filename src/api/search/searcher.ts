import type { SoupSource } from '../../search/soups.ts';
import type { Searcher } from '../runtime-parts.ts';
import { runtime } from '../runtime.ts';

export async function searcherInThisThread(source: SoupSource): Promise<Searcher> {
  const { SoupSearch } = await import('../../search/soup-search.ts');
  const search = await SoupSearch.open(source, runtime.enginesFor, runtime.kernels());
  return {
    async search(range, options) {
      await runtime.nextTask();
      return search.search(range, options);
    },
    close: async () => {},
  };
}
