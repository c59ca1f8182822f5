import { signal } from '@preact/signals-core';
import { listCollections, type StoredCollections } from '../../../storage/collection-store.ts';

/** As they were last read. */
export const stored = signal<StoredCollections>({ collections: [], damaged: [] });

/** The id of the collection that Patterns opens on, as it was being browsed. */
export const browsed = signal<string | undefined>(undefined);

/** Another tab may have changed them, so each sheet does this when it opens. */
export async function refreshCollections(): Promise<void> {
  stored.value = await listCollections();
}
