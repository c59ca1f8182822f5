import { LimitError } from '../core/errors.ts';
import { MAX_FILE_BYTES, MAX_RULE_FILE_BYTES, MEGABYTE } from '../core/limits.ts';

/** What ends a text file from DOS. */
const CONTROL_Z = '\x1a';

/** The text of a file however it was saved or pasted, with `\n` for each line end. */
export function decodeText(input: Uint8Array | string): string {
  checkFileSize(input.length);
  const text = typeof input === 'string' ? input : textOf(input);
  return (text.endsWith(CONTROL_Z) ? text.slice(0, -1) : text)
    .replace(/[\ufeff\u200b]/g, '') // Byte order marks, and a web page's hidden breaks.
    .replaceAll('\u00ad', '')
    .replaceAll('\u00a0', ' ')
    .replaceAll('\r\n', '\n')
    .replaceAll('\r', '\n');
}

/** Such bytes go through `gunzip` before `decodeText`. */
export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;
}

export async function isZipped(file: Blob): Promise<boolean> {
  return isZip(new Uint8Array(await file.slice(0, 3).arrayBuffer()));
}

export function checkRuleFileSize(bytes: number, file = 'the rule file'): void {
  if (bytes > MAX_RULE_FILE_BYTES) {
    const limit = `${MAX_RULE_FILE_BYTES / MEGABYTE} MB`;
    throw new LimitError(`${file} is larger than the limit of ${limit}`);
  }
}

/** Lets a caller refuse a file before it holds all of it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LimitError(`it is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
  }
}

function textOf(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}

/** By the byte order mark, or else by the zero half of a first character that is ASCII. */
function utf16Order([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}
