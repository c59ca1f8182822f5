import { zlibSync } from 'fflate';
import { concat, type Bytes } from '../../core/bytes.ts';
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
  return concat([
    SIGNATURE,
    chunk('IHDR', concat([bigEndian(width), bigEndian(height), PIXEL_FORMAT])),
    chunk('PLTE', colours.flat()),
    chunk('IDAT', zlibSync(rows)),
    chunk('IEND', []),
  ]);
}

function chunk(type: string, data: Bytes): Uint8Array {
  const checked = concat([new TextEncoder().encode(type), data]);
  return concat([bigEndian(data.length), checked, bigEndian(crc32(checked))]);
}

function bigEndian(word: number): number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);
}
