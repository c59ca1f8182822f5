import type { BoardContext } from '../../shared/contexts.ts';

export function warnIfTooLarge(app: BoardContext, cause?: string): void {
  if (cause) app.notices.warn(`Petri cannot read this copy of the world back: ${cause}.`);
}
