// Adds collections, one after another. It goes on when its sheet is closed.

import { signal } from '@preact/signals-core';
import type { GivenFile } from '../../../collections/files.ts';
import { counted } from '../../../core/phrases.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import type { Collection } from '../../../storage/collection-format.ts';
import type { ImportOutcome } from '../../../storage/collection-import.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { formatFailure } from '../../../client/failure.ts';
import { browsed, refreshCollections } from './state.ts';
import { CollectionsWorker } from './worker.ts';

/** What is being added. It has no `collection` until its files have been listed. */
export const adding = signal<{ name: string; collection?: Collection } | undefined>(undefined);

/** How the last one ended, for the sheet to say. */
export const lastOutcome = signal<{ news?: string; failure?: string }>({});

const worker = new CollectionsWorker();
worker.bridge.on('progress', (collection) => (adding.value = { ...adding.value!, collection }));

let queue = Promise.resolve();

export function addCollection(
  app: PageContext,
  name: string,
  files: readonly GivenFile[],
): Promise<void> {
  app.sheet.open('collections');
  return (queue = queue.then(() => add(app, name, files)));
}

/** What has been stored stays, and the same files go on from there. */
export function stopAdding(): void {
  worker.bridge.stop();
}

export function browse({ sheet }: PageContext, { id }: Collection): void {
  browsed.value = id;
  sheet.open('library');
}

async function add(app: PageContext, name: string, files: readonly GivenFile[]): Promise<void> {
  const isWatched = (): boolean => app.sheet.name.value === 'collections';
  adding.value = { name };
  lastOutcome.value = {};
  try {
    const outcome = await worker.ask('add', name, files);
    const news = formatOutcome(outcome);
    if (isWatched()) lastOutcome.value = { news };
    else app.notices.tell(news, { label: 'Browse', run: () => browse(app, outcome.collection) });
  } catch (error) {
    if (error instanceof CancelledError) return;
    const failure = formatFailure(`Could not add ${name}`, error);
    if (isWatched()) lastOutcome.value = { failure };
    else app.notices.warn(failure);
  } finally {
    // It holds the whole zip.
    worker.bridge.stop();
    // Storage that cannot be read has been reported above.
    await refreshCollections().catch(() => {});
    adding.value = undefined;
  }
}

function formatOutcome({ collection, wasHere }: ImportOutcome): string {
  const { name, patterns, unreadable } = collection;
  if (wasHere) return `You have this collection already, as ${name}.`;
  const added = `Added ${counted(patterns, 'pattern')} from ${name}.`;
  if (unreadable.length === 0) return added;
  return `${added} ${counted(unreadable.length, 'file')} could not be read.`;
}
