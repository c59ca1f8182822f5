import { zlibSync } from 'fflate';
import { crc32 } from '../../formats/crc32.ts';
import type { Colour } from '../palette.ts';
import type { Layout } from './layout.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** Eight bits a pixel, indexed; the only compression and filters there are; not interlaced. */
const PIXEL_FORMAT = [8, 3, 0, 0, 0];

export function encodePng(
  pixels: Uint8Array,
  { width, height }: Layout,
  colours: readonly Colour[],
): Uint8Array {
  // Each row starts with its filter: 0, for none.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  }
  return joined(
    SIGNATURE,
    chunk('IHDR', joined(bigEndian(width), bigEndian(height), PIXEL_FORMAT)),
    chunk('PLTE', colours.flat()),
    chunk('IDAT', zlibSync(rows)),
    chunk('IEND', []),
  );
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const checked = joined(new TextEncoder().encode(type), data);
  return joined(bigEndian(data.length), checked, bigEndian(crc32(checked)));
}

function bigEndian(word: number): number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);
}

function joined(...parts: ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
