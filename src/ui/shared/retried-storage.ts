// `localStorage`, with memory behind it for what a browser will not store.

import { forget, keysIn, recall, remember } from './web-storage.ts';

interface Refused {
  readonly value: string;
  /** What was stored at the time. */
  readonly stored?: string;
  readonly merge?: () => unknown;
}

const unstored = new Map<string, Refused>();

// Space may have been freed since. A phone ends a hidden page without a word.
document.addEventListener('visibilitychange', storeAgain);
addEventListener('beforeunload', storeAgain);

export function read(key: string): string | undefined {
  return unstored.get(key)?.value ?? recall('localStorage', key);
}

/** @param merge writes it anew, if it is refused and another tab then stores something there. */
export function write(key: string, value: string, merge?: () => unknown): void {
  if (remember('localStorage', key, value)) unstored.delete(key);
  else unstored.set(key, { value, stored: recall('localStorage', key), merge });
}

export function remove(key: string): void {
  unstored.delete(key);
  forget('localStorage', key);
}

export function keysFrom(prefix: string): string[] {
  const keys = new Set([...keysIn('localStorage'), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** The records under a prefix that can be read. */
export function readAll<Stored>(
  prefix: string,
  decode: (text?: string) => Stored | undefined,
): Stored[] {
  return keysFrom(prefix).flatMap((key) => decode(read(key)) ?? []);
}

/** Whether anything under a prefix would go with the page. */
export function isOnlyInMemory(prefix: string): boolean {
  return [...unstored.keys()].some((key) => key.startsWith(prefix));
}

/** From now on, closing or reloading the page asks first if it would lose what is under a prefix. */
export function askBeforeLosing(prefix: string): void {
  addEventListener('beforeunload', (event) => isOnlyInMemory(prefix) && event.preventDefault());
}

/** What another tab has stored meanwhile is not written over. */
function storeAgain(): void {
  for (const [key, { value, stored, merge }] of unstored) {
    if (recall('localStorage', key) === stored) write(key, value, merge);
    else merge?.();
  }
}
