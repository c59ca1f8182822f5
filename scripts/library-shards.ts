// A page that shows one named pattern should not fetch them all. So the element's build deals them
// into shards by a hash of each name, which needs no index, and `loadEntry` fetches just one.

import type { Plugin } from 'vite';
import { findEntry, LIBRARY, namesOf } from '../src/library/library.ts';
import type { PatternSource } from '../src/library/pattern-of.ts';
import { keyOf } from '../src/library/words.ts';

const SHARDS = 12;
const PREFIX = 'virtual/library-';

/** Its text goes into the build, so it may use nothing around it. */
const shardOf = (key: string, shards: number): number =>
  [...key].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % shards;

const LOAD_ENTRY = `
  import { keyOf } from './words.ts';
  const shards = [${Array.from({ length: SHARDS }, (_, at) => `() => import('${PREFIX}${at}')`)}];
  export async function loadEntry(name) {
    const key = keyOf(name);
    return (await shards[(${shardOf})(key, ${SHARDS})]()).default.get(key);
  }`;

export function libraryShards(): Plugin {
  return {
    name: 'library-shards',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (id.endsWith('/library/load-entry.ts')) return LOAD_ENTRY;
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const shard = Number(id.slice(PREFIX.length + 1));
      return `export default new Map(${JSON.stringify(entriesIn(shard))});`;
    },
  };
}

function entriesIn(shard: number): [key: string, PatternSource][] {
  const keys = [...new Set(LIBRARY.flatMap(namesOf).map(keyOf))];
  return keys
    .filter((key) => shardOf(key, SHARDS) === shard)
    .map((key) => {
      const { name, discoverer, about, rule, rle } = findEntry(key)!;
      return [key, { name, discoverer, about, rule, rle }];
    });
}
