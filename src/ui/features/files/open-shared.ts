import type { ModeContext } from '../../shared/contexts.ts';
import { openAll } from './open.ts';
import type { Source } from './source.ts';

/** Where `public/share-target.js` leaves what another app has shared. */
const SHARED_CACHE = 'petri-shared';

export async function openShared(app: ModeContext): Promise<void> {
  const cache = await caches.open(SHARED_CACHE);
  const sources = await Promise.all((await cache.matchAll()).map(sourceOf));
  if (sources.length === 0) throw new Error('it did not arrive');
  await caches.delete(SHARED_CACHE);
  await openAll(app, sources);
}

async function sourceOf(shared: Response): Promise<Source> {
  const name = decodeURIComponent(shared.headers.get('file-name') ?? '');
  return name ? new File([await shared.blob()], name) : shared.text();
}
