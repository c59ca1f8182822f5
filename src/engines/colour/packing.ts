// A board as text: base64 of, for each live cell, the number of dead cells before it (seven bits a
// byte, lowest first, the top bit saying that more follow) and then its red, green and blue.

import { fromBase64, toBase64 } from '../../core/bytes.ts';
import { ColourBoard } from './colour-board.ts';
import { LIVE } from './ink.ts';

const MORE = 0x80;

export function pack({ inks }: ColourBoard): string {
  // A full board takes the most: four bytes a cell.
  const bytes = new Uint8Array(4 * inks.length);
  let written = 0;
  for (let at = 0, gap = 0; at < inks.length; at++) {
    const ink = inks[at]!;
    if (!ink) {
      gap++;
      continue;
    }
    for (; gap >= MORE; gap >>= 7) bytes[written++] = (gap % MORE) | MORE;
    bytes[written++] = gap;
    for (let shift = 16; shift >= 0; shift -= 8) bytes[written++] = (ink >> shift) & 255;
    gap = 0;
  }
  return toBase64(bytes.subarray(0, written));
}

export function unpack(text: string, width: number, height: number): ColourBoard {
  const board = new ColourBoard(width, height);
  const bytes = fromBase64(text);
  let read = 0;
  const next = (): number => bytes[read++]!;
  for (let at = 0; read < bytes.length; at++) {
    for (let shift = 0, byte = MORE; byte & MORE; shift += 7) {
      byte = next();
      at += (byte % MORE) << shift;
    }
    board.inks[at] = LIVE | (next() << 16) | (next() << 8) | next();
  }
  return board;
}
