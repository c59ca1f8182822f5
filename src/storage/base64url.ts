// Base64 in the alphabet that is safe in an address, without padding.

import { fromBase64, toBase64 } from '../core/bytes.ts';

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Gives nothing for text that is not Base64. */
export function fromBase64Url(text: string): Uint8Array | undefined {
  try {
    return fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
}
