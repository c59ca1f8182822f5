import type { Pattern } from '../core/pattern.ts';
import { findEntry, patternOf } from '../library/library.ts';

/** A pattern of the library, with 0,0 in its middle. */
export function fromLibrary(id: string): Pattern {
  return patternOf(findEntry(id)!);
}
