// The few building blocks of WebAssembly's binary format that splicing needs.

import type { Bytes } from '../../core/bytes.ts';

/** An unsigned LEB128 number: seven bits a byte, lowest first, the top bit set on all but the last. */
export function leb(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)];
}

/** Bytes with their length in front. */
export function sized(bytes: Bytes): Bytes[] {
  return [leb(bytes.length), bytes];
}

export class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  atEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    const byte = this.bytes[this.at++]!;
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list<T>(readItem: () => T): T[] {
    return Array.from({ length: this.number() }, readItem);
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }
}
