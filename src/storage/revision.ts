import type { StoredRevision } from './revision-schema.ts';

export function sameRevision(one?: StoredRevision, other?: StoredRevision): boolean {
  if (typeof one !== 'object' || typeof other !== 'object') return one === other;
  return one.writer === other.writer && one.count === other.count;
}

/** Nothing if the write was not this writer's. */
export function savedThrough(writer: string, revision?: StoredRevision): number | undefined {
  return typeof revision === 'object' && revision.writer === writer ? revision.through : undefined;
}

// `crypto.randomUUID` is withheld over plain HTTP.
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36)).join('');
}
