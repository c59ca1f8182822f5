// A browser lets dead buffers pile up in proportion to the live ones before it collects them. Beside
// a large world that is hundreds of megabytes, and a page has no way to ask for a collection. But a
// huge buffer brings one on, and costs no memory as long as it is never written.

import { MEGABYTE } from './limits.ts';

const BALLAST_BYTES = 2 ** 29;
const MOST_GARBAGE = 24 * MEGABYTE;

let garbage = 0;

/** Says that so many bytes have been let go; without a number, that it was a great many. */
export function noteGarbage(bytes = Infinity): void {
  if ((garbage += bytes) < MOST_GARBAGE) return;
  garbage = 0;
  try {
    // Read, or the bundler would drop it.
    garbage = Math.min(new ArrayBuffer(BALLAST_BYTES).byteLength, 0);
  } catch {
    // An allocation that fails brings on a collection too.
  }
}

/** The same for an engine or a keyframe, which callers may hold until they have returned. */
export function noteDiscarded({ bytes }: { readonly bytes: number }): void {
  void Promise.resolve(bytes).then(noteGarbage);
}
