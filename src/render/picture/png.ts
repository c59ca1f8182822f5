import { Zlib } from 'fflate';
import { concat, type Bytes } from '../../core/bytes.ts';
import { crc32 } from '../../formats/crc32.ts';
import type { Colour } from '../palette.ts';
import type { Layout } from './layout.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** Eight bits a pixel, indexed; the only compression and filters there are; not interlaced. */
const PIXEL_FORMAT = [8, 3, 0, 0, 0];

/** A few milliseconds of compressing. */
const PIXELS_A_BAND = 2 ** 15;

/** It yields the share that is done. */
export function* encodePng(
  pixels: Uint8Array,
  { width, height }: Layout,
  colours: readonly Colour[],
): Generator<number, Uint8Array> {
  const compressed: Uint8Array[] = [];
  const zlib = new Zlib((part) => compressed.push(part));
  const rowsABand = Math.ceil(PIXELS_A_BAND / width);
  for (let top = 0; top < height; top += rowsABand) {
    yield top / height;
    const rows = Math.min(rowsABand, height - top);
    // Each row starts with its filter: 0, for none.
    const band = new Uint8Array((width + 1) * rows);
    for (let row = 0, at = top * width; row < rows; row++, at += width) {
      band.set(pixels.subarray(at, at + width), row * (width + 1) + 1);
    }
    zlib.push(band, top + rows === height);
  }
  return concat([
    SIGNATURE,
    chunk('IHDR', concat([bigEndian(width), bigEndian(height), PIXEL_FORMAT])),
    chunk('PLTE', colours.flat()),
    chunk('IDAT', concat(compressed)),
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
