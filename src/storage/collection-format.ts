// How a collection is stored. The version in its summary stands for all of its records.

import * as v from 'valibot';
import { CARD } from '../collections/card.ts';
import { FormatError } from '../core/errors.ts';
import { isNewerThan, type Infer } from '../core/schema.ts';
import { FORMAT_TITLES, type FormatName } from '../formats/format.ts';

export const COLLECTION_VERSION = 1;

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const SUMMARY = v.object({
  version: v.literal(COLLECTION_VERSION),
  id: v.string(),
  /** Its zip's, or its folder's. */
  name: v.string(),
  /** In milliseconds since 1970. */
  addedAt: v.number(),
  /** Its pattern files. Until all are read, it is only partly here. */
  files: COUNT,
  filesRead: COUNT,
  patterns: COUNT,
  /** Files that hold the same pattern as another, in a second format. */
  repeats: COUNT,
  /** Files that are neither patterns nor rules. */
  others: COUNT,
  unreadable: v.array(
    v.object({ path: v.string(), cause: v.string(), needs: v.optional(v.string()) }),
  ),
});
export type Collection = Infer<typeof SUMMARY>;

/** The cards of some patterns in a row. A list is read faster from a few records than from many. */
export const CARDS = v.array(CARD);

export const SAVED_PATTERN = v.object({
  format: v.picklist(Object.keys(FORMAT_TITLES) as FormatName[]),
  /** The pattern's part of its file, as gzipped UTF-8. */
  packed: v.instance(Uint8Array),
  /** The key of its rule file among the collection's. */
  ruleKey: v.optional(v.string()),
  /** RLE. */
  miniature: v.optional(v.string()),
});
export type SavedPattern = v.InferOutput<typeof SAVED_PATTERN>;

/** Trusts nothing: it may come from a later version, or from a failing disk. */
export function checkCollection(saved: unknown): Collection {
  if (isNewerThan(COLLECTION_VERSION, saved)) {
    throw new FormatError('a newer version of Petri saved it');
  }
  return checked(SUMMARY, saved);
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  saved: unknown,
): v.InferInput<Schema> {
  if (!v.is(schema, saved)) throw new FormatError('parts of it are missing');
  return saved;
}
