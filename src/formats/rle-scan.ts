// A shortcut for what nearly all of a large RLE is: `b` and `o` with modest counts.

const codeOf = (character: string): number => character.charCodeAt(0);

/**
 * What each byte does to the count, to x and to the list of live runs. In a soup the next one is a
 * coin toss, so this is worked out with no branch:
 *
 *     bits 0–3  added to the count     bit 8  a tag, which moves x
 *     bits 4–7  10 less its multiplier bit 9  a live one
 */
const [TAG, LIVE, NOT_PLAIN] = [1 << 8, 1 << 9, -1];
const EFFECTS = new Int16Array(256).fill(NOT_PLAIN);
EFFECTS.set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], codeOf('0'));
EFFECTS[codeOf('\n')] = 9 << 4;
EFFECTS[codeOf('b')] = (10 << 4) | TAG;
EFFECTS[codeOf('o')] = (10 << 4) | TAG | LIVE;

/** Within these, the sums of `scanPlainItems` stay small integers, which are the fast kind. */
const PLAIN_COUNT = 10 ** 5;
export const PLAIN_X = 2 ** 29;
const BYTES_A_SCAN = 4096;

const RUNS = new Int32Array(2 * BYTES_A_SCAN + 2);

interface Scan {
  /** The x and the length of each live run. The next scan overwrites them. */
  readonly runs: Int32Array;
  /** Where it stopped, in the bytes and in the row. */
  readonly end: number;
  readonly x: number;
}

/** Stops before any other item. */
export function scanPlainItems(bytes: Uint8Array, start: number, firstX: number): Scan {
  const stop = Math.min(start + BYTES_A_SCAN, bytes.length) | 0;
  let x = firstX | 0;
  let at = start | 0;
  let filled = 0;
  for (let count = 0; at < stop && count < PLAIN_COUNT; at++) {
    const effect = EFFECTS[bytes[at]!]!;
    // A count that starts with 0 is not plain either.
    if ((effect | count) <= 0) break;
    const length = (count + ((count - 1) >>> 31)) | 0;
    RUNS[filled] = x;
    RUNS[filled + 1] = length;
    filled = (filled + ((effect & LIVE) >> 8)) | 0;
    x = (x + Math.imul(length, (effect & TAG) >> 8)) | 0;
    count = (Math.imul(count, 10 - ((effect >> 4) & 15)) + (effect & 15)) | 0;
  }
  while (at > start && !(EFFECTS[bytes[at - 1]!]! & TAG)) at--;
  return { runs: RUNS.subarray(0, filled), end: at, x };
}
