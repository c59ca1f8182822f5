/** Every browser has its own words for code that could not be fetched, and none of them help. */
const CODE_MISSING = /dynamically imported module|importing a module script/i;

/** A sentence such as "Could not save: the cause.", in plain words where a browser's are not. */
export function formatFailure(failure: string, error: unknown): string {
  const { message } = error as Error;
  const cause = CODE_MISSING.test(message)
    ? 'it did not download. Check your connection, and reload'
    : message.replace(/\.$/, '');
  return `${failure}: ${cause}.`;
}
