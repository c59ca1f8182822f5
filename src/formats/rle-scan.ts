// A shortcut for what nearly all of a large RLE is: `b`, `o` and `$` with modest counts.

import { RUN_FIELDS } from '../core/cells/row-builder.ts';

/** Within these, the sums of `scanPlainItems` stay small integers, which are the fast kind. */
const PLAIN_COUNT = 10 ** 5;
export const PLAIN_OFFSET = 2 ** 29;

/** Pieces start short, so that the scan has been run to its end before it is compiled. */
const SHORTEST_PIECE = 256;
const LONGEST_PIECE = 16_384;

/** It adds nothing to a count, as only four bits are added, but it is no leading 0 either. */
const NO_DIGIT = 16;
const NOT_IN_ROW = -1;
const END_OF_ROW = '$'.charCodeAt(0);

const TABLE_BYTES = 256;
const TABLES = 4;

// The arrays share a buffer, since the loop has to check for each buffer that it is not detached.
const RUNS_START = TABLES * TABLE_BYTES + LONGEST_PIECE;
const MEMORY = new ArrayBuffer(
  RUNS_START + RUN_FIELDS * LONGEST_PIECE * Int32Array.BYTES_PER_ELEMENT,
);
const BYTES = new Uint8Array(MEMORY, TABLES * TABLE_BYTES, LONGEST_PIECE);
const RUNS = new Int32Array(MEMORY, RUNS_START);

// What each byte does. In a soup the next one is a coin toss, so no branch may depend on it.
const DIGITS = table(0, NOT_IN_ROW, {
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  b: NO_DIGIT,
  o: NO_DIGIT,
  '\n': NO_DIGIT,
});
const MULTIPLIERS = table(1, 10, { b: 0, o: 0, '\n': 1 });
const IS_TAG = table(2, 0, { b: 1, o: 1, $: 1 });
/** Every byte writes a run to the end of the list, and only a live one keeps it there. */
const KEPT = table(3, 0, { o: RUN_FIELDS });

function table(index: number, others: number, values: object): Int8Array {
  const bytes = new Int8Array(MEMORY, index * TABLE_BYTES, TABLE_BYTES).fill(others);
  for (const [character, value] of Object.entries(values)) bytes[character.charCodeAt(0)] = value;
  return bytes;
}

const encoder = new TextEncoder();

/** The part of a text that is being scanned. There is one at a time, held as bytes. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  readonly isAscii: boolean;
}

export const NO_PIECE: Piece = { start: 0, end: 0, isAscii: false };

/** Takes some of the text from `start` up to `limit`, in place of the last piece. */
export function pieceAfter(last: Piece, text: string, start: number, limit: number): Piece {
  const length = Math.min(SHORTEST_PIECE + 2 * (last.end - last.start), LONGEST_PIECE);
  const end = Math.min(start + length, limit);
  const { read, written } = encoder.encodeInto(text.slice(start, end), BYTES);
  return { start, end, isAscii: read === end - start && written === read };
}

interface Scan {
  /** The live ones, as a `RowBuilder` takes them. The next scan overwrites them. */
  readonly runs: Int32Array;
  /** Where it stopped, in the text and among the cells. */
  readonly end: number;
  readonly x: number;
  readonly y: number;
}

/** Goes on from `from` in the text, and stops before any other item, or after the piece's last tag. */
export function scanPlainItems(piece: Piece, from: number, firstX: number, firstY: number): Scan {
  const start = (from - piece.start) | 0;
  const stop = piece.isAscii ? (piece.end - piece.start) | 0 : 0;
  let x = firstX | 0;
  let y = firstY | 0;
  let at = start;
  let filled = 0;
  for (let count = 0; ; at++) {
    for (; at < stop && count < PLAIN_COUNT; at++) {
      const byte = BYTES[at]!;
      const digit = DIGITS[byte]!;
      // A count that starts with 0 is not plain either.
      if ((digit | count) <= 0) break;
      const length = (count + ((count - 1) >>> 31)) | 0;
      RUNS[filled] = x;
      RUNS[(filled + 1) | 0] = y;
      RUNS[(filled + 2) | 0] = length;
      filled = (filled + KEPT[byte]!) | 0;
      x = (x + Math.imul(length, IS_TAG[byte]!)) | 0;
      count = (Math.imul(count, MULTIPLIERS[byte]!) + (digit & 15)) | 0;
    }
    if (at >= stop || count >= PLAIN_COUNT || BYTES[at] !== END_OF_ROW) break;
    y = (y + Math.max(count, 1)) | 0;
    x = count = 0;
  }
  while (at > start && !IS_TAG[BYTES[at - 1]!]) at--;
  return { runs: RUNS.subarray(0, filled), end: piece.start + at, x, y };
}
