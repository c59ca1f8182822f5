/** Every browser has its own words for code that could not be fetched, and none of them help. */
const CODE_MISSING = /dynamically imported module|importing a module script/i;

/** A sentence such as "Could not save: the cause.", in plain words where a browser's are not. */
export function spellFailure(failure: string, error: unknown): string {
  return `${failure}: ${causeOf(error as Error)}.`;
}

function causeOf({ name, message }: Error): string {
  if (name === 'QuotaExceededError')
    return 'this device’s storage is full. Free some, and try again';
  if (name === 'SecurityError') return 'this browser refuses. Allow this site to store data';
  if (CODE_MISSING.test(message)) return 'it did not download. Check your connection, and reload';
  return message.replace(/\.$/, '');
}
