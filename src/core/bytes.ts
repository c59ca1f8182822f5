export type Bytes = ArrayLike<number>;

/** Few enough to be one call's arguments. */
const BYTES_AT_A_TIME = 0x4000;

export function concat(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function toBase64(bytes: Uint8Array | readonly number[]): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
    // Not spread, which walks a typed array through its iterator and is many times slower.
    binary += Reflect.apply(String.fromCharCode, null, bytes.slice(at, at + BYTES_AT_A_TIME));
  }
  return btoa(binary);
}

/** Throws if the text is not Base64. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
