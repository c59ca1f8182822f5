import type { Pattern } from '../core/pattern.ts';
import { ReadLimits } from '../formats/read-limits.ts';
import { writeInParts, type WritableFormat } from '../formats/write.ts';
import { handedOver } from '../storage/handed-over.ts';
import { letRequestsIn, TURN_MS } from './taking-turns.ts';

export interface WrittenFile {
  readonly file: Blob;
  /** Why Petri could not read it back, if it could not. */
  readonly whyTooLarge?: string;
}

/** No more of the text is held than one turn writes. */
export async function writeFile(
  pattern: Pattern,
  format: WritableFormat,
  signal?: AbortSignal,
): Promise<WrittenFile> {
  const limits = new ReadLimits(format);
  const blobs: Blob[] = [];
  let [text, turnEnd] = ['', performance.now() + TURN_MS];
  for (const part of writeInParts(pattern, format, { tight: true })) {
    limits.add(part);
    text += part;
    if (performance.now() < turnEnd) continue;
    blobs.push(await handedOver(text));
    await letRequestsIn();
    signal?.throwIfAborted();
    [text, turnEnd] = ['', performance.now() + TURN_MS];
  }
  // As text/plain, some browsers would add ".txt" to its name.
  const file = new Blob([...blobs, text], { type: 'application/octet-stream' });
  return { file, whyTooLarge: limits.whyTooLarge(file) };
}
