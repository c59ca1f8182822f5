// Apart from revision.ts, which the page loads for its first frame, when it has no use for schemas.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';

/**
 * Names one write of a world. Version 1 has a number here, and compares with `===`: an object
 * never equals another, so a tab that still runs that version saves a copy, and cannot write over
 * a timeline that it does not know.
 */
const REVISION = v.object({
  /** Differs for each time that a world is opened. */
  writer: v.string(),
  count: v.number(),
  /** The number of the last command in the writer's journal that this write includes. */
  through: v.number(),
});
export type Revision = Infer<typeof REVISION>;

export const STORED_REVISION = v.union([REVISION, v.number()]);
export type StoredRevision = Infer<typeof STORED_REVISION>;
