import { findEntry } from '../../library/library.ts';

/** What someone may have meant by a path that leads to no file. */
export function adviceOnMissing(path: string): string | undefined {
  if (/^https?:\/\//.test(path)) return 'download it first, or pipe it in from curl';
  if (/^[\w.-]+:\d+(\/|$)/.test(path)) return "a room's link begins with http://";
  if (!/^[\w -]+$/.test(path)) return undefined;
  const entry = findEntry(path);
  if (entry) return `for the named pattern, write --pattern ${entry.id}`;
  const isInPlaceOfCommand = path === process.argv[2];
  return isInPlaceOfCommand ? '"petri --help" lists the commands' : undefined;
}
