import type { WritableFormat } from '../../../formats/format.ts';
import type { BoardContext } from '../../shared/contexts.ts';

export async function warnIfTooLarge(
  app: BoardContext,
  text: string,
  format: WritableFormat,
): Promise<void> {
  const { whyTooLargeToRead } = await import('../../../formats/read-limits.ts');
  const cause = whyTooLargeToRead(text, format);
  if (cause) app.notices.warn(`Petri cannot read this copy of the world back: ${cause}.`);
}
