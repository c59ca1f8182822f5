// JSON in which each `tree`, a packed quadtree, is URL-safe Base64, and a bigint is `{"bigint":"7"}`.

import { fromBase64Url, toBase64Url } from './base64url.ts';

export function toTreeJson(value: unknown, ofTree = treeText): string {
  return JSON.stringify(value, (_, part) => {
    if (typeof part === 'bigint') return { bigint: String(part) };
    return part instanceof Uint32Array ? ofTree(part) : part;
  });
}

export function treeText(tree: Uint32Array): string {
  return toBase64Url(new Uint8Array(tree.buffer, tree.byteOffset, tree.byteLength));
}

/** A tree that is not whole words of Base64 is left out. */
export function fromTreeJson(text: string): unknown {
  return JSON.parse(text, (key, part) => {
    if (typeof part?.bigint === 'string') return BigInt(part.bigint);
    if (key !== 'tree' || typeof part !== 'string') return part;
    const bytes = fromBase64Url(part);
    const whole = bytes && bytes.length % Uint32Array.BYTES_PER_ELEMENT === 0;
    return whole ? new Uint32Array(bytes.buffer) : undefined;
  });
}
