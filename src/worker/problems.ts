import { BudgetError, FormatError, placedMessage } from '../core/errors.ts';
import { memoryBudget } from './memory-budget.ts';

/** The browser's own words for these name neither storage nor a way out. */
const STORAGE_CAUSES: Record<string, string> = {
  QuotaExceededError: 'this device’s storage is full',
  SecurityError: 'this browser’s settings keep Petri from storing anything',
};

/** The phrase that ends a sentence such as "Could not open it: …". */
export function causeOf(error: unknown): string {
  if (error instanceof FormatError) return placedMessage(error);
  // An engine knows only its own share.
  if (error instanceof BudgetError) return new BudgetError(memoryBudget()).message;
  if (!(error instanceof Error)) return String(error);
  return STORAGE_CAUSES[error.name] ?? error.message.replace(/\.$/, '');
}

export function storageProblem(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? causeOf(error) : 'this browser refuses to store it';
  return `Your world is not being saved: ${cause}. To keep it, choose Share in the menu, then Save a file.`;
}

export function unreadableProblem(error: unknown): string {
  return `A saved world could not be opened: ${causeOf(error)}. It has been kept as it is.`;
}

export function stoppedProblem(error: unknown): string {
  return `Paused at the last whole generation: ${causeOf(error)}. You can still rewind, edit or save it.`;
}

export const PAST_LOST_PROBLEM = 'This world’s timeline is damaged, so it has opened with no past.';

export const COPIED_PROBLEM = 'Another tab changed this world, so yours is now saved as a copy.';
