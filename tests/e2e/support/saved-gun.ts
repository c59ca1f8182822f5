import { encodeContents } from '../../../src/storage/world-format.ts';
import { gunPattern } from '../../support/gun.ts';

const { pattern, ...contents } = encodeContents({ pattern: gunPattern() });
const SAVED = { ...contents, pattern: { ...pattern, tree: [...pattern.tree] } };

/** Makes a fresh profile one that has a single world, a paused gun, and so gets no first screen. */
export function saveGunIn(pageOrContext) {
  return pageOrContext.addInitScript((saved) => {
    if (!location.protocol.startsWith('http')) return;
    const request = indexedDB.open('petri', 1);
    request.onsuccess = () => request.result.close();
    request.onupgradeneeded = () => {
      const worlds = request.result.createObjectStore('worlds', { keyPath: 'id' });
      worlds.createIndex('savedAt', 'savedAt');
      request.result.createObjectStore('views');
      worlds.add({
        ...saved,
        pattern: { ...saved.pattern, tree: new Uint32Array(saved.pattern.tree) },
        id: crypto.getRandomValues(new Uint32Array(2)).join(''),
        revision: { writer: 'an earlier visit', count: 1, through: 0 },
        savedAt: Date.now(),
      });
    };
  }, SAVED);
}
