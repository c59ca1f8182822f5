// `localStorage`, with memory behind it for what a browser will not store.

import { forget, keysIn, recall, remember } from '../../shared/web-storage.ts';

const unstored = new Map<string, string>();

export function read(key: string): string | undefined {
  return unstored.get(key) ?? recall('localStorage', key);
}

export function write(key: string, value: string): void {
  if (remember('localStorage', key, value)) unstored.delete(key);
  else unstored.set(key, value);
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
