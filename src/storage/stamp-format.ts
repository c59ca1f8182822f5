import * as v from 'valibot';
import { boundsOf, moveCells } from '../core/cells/cells.ts';
import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { isRuleFile } from '../core/rules/rule-source.ts';
import { isNewerThan, type Infer } from '../core/schema.ts';
import { writeRle } from '../formats/rle-writer.ts';
import { readRle } from '../formats/rle.ts';
import { decodeTable } from './rule-decoder.ts';

const STAMP_VERSION = 1;

/** One of the user's own stamps, as it is stored. */
const SAVED_STAMP = v.object({
  version: v.literal(STAMP_VERSION),
  name: v.string(),
  /** A whole RLE file, so the rule is in it too. */
  rle: v.pipe(v.string(), v.regex(/!$/)),
  /** The rule file, if the RLE's rule has one. */
  rule: v.optional(v.string()),
});
export type SavedStamp = Infer<typeof SAVED_STAMP>;

export function encodeStamp({ name = '', cells, rule }: Pattern): SavedStamp {
  const { x, y } = boundsOf(cells);
  const rle = writeRle(createPattern({ rule, cells: moveCells(cells, -x, -y) })).join('\n');
  const saved = { version: STAMP_VERSION, name, rle } as const;
  return isRuleFile(rule.source) ? { ...saved, rule: rule.source } : saved;
}

/** Trusts nothing: a stamp may come from a later version, or from a failing disk. */
export function decodeStamp(saved: unknown): Pattern {
  if (isNewerThan(STAMP_VERSION, saved)) throw new FormatError('a newer version of Petri saved it');
  if (!v.is(SAVED_STAMP, saved)) throw new FormatError('parts of it are missing');
  const { name, rle, rule } = saved;
  return { ...readRle(rle, () => {}, rule === undefined ? undefined : decodeTable(rule)), name };
}
