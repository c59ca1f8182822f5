import type { PatternSource } from './pattern-of.ts';

/** The element's build has another in its place, which loads less: see scripts/library-shards.ts. */
export async function loadEntry(idOrName: string): Promise<PatternSource | undefined> {
  return (await import('./library.ts')).findEntry(idOrName);
}
