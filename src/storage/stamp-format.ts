import { boundsOf, moveCells } from '../core/cells/cells.ts';
import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { writeRle } from '../formats/rle-writer.ts';
import { readRle } from '../formats/rle.ts';

const STAMP_VERSION = 1;

/** One of the user's own stamps, as it is stored. */
export interface SavedStamp {
  readonly version: number;
  readonly name: string;
  /** A whole RLE file, so the rule is in it too. */
  readonly rle: string;
}

export function encodeStamp({ name = '', cells, rule }: Pattern): SavedStamp {
  const { x, y } = boundsOf(cells);
  const rle = writeRle(createPattern({ rule, cells: moveCells(cells, -x, -y) })).join('\n');
  return { version: STAMP_VERSION, name, rle };
}

/** Trusts nothing: a stamp may come from a later version, or from a failing disk. */
export function decodeStamp(saved: Partial<SavedStamp> | undefined): Pattern {
  const { version, name, rle } = saved ?? {};
  if (Number(version) > STAMP_VERSION) throw new FormatError('a newer version of Petri saved it');
  if (version !== STAMP_VERSION || typeof name !== 'string' || !rle?.endsWith?.('!')) {
    throw new FormatError('parts of it are missing');
  }
  return { ...readRle(rle, () => {}), name };
}
