// A worker of its own, so that reading thousands of files never holds up the board.

import { listFiles } from '../../collections/files.ts';
import { emitFrom, serveRequests, type Handlers } from '../../rpc/serve.ts';
import { importCollection } from '../../storage/collection-import.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../problems.ts';
import { listCards, patternAt, previewAt } from './browse.ts';
import type { CollectionEvents, CollectionRequests, ListedCard } from './protocol.ts';

const emit = emitFrom<CollectionEvents>(self);
const enginesFor = browserEngines();

/** The cards that are being handed over. */
let cards: ListedCard[] = [];

const handlers: Handlers<CollectionRequests> = {
  count: async (files) => (await listFiles(files)).groups.length,
  add: (name, files) => importCollection(name, files, (stored) => emit('progress', stored)),
  async cards(id, from, count) {
    if (from === 0) cards = await listCards(id);
    return cards.slice(from, from + count);
  },
  preview: (id, index) => previewAt(id, index, enginesFor),
  pattern: patternAt,
};

serveRequests<CollectionRequests>(self, handlers, { causeOf });
