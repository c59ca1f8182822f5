// A board as text: base64 of, for each live cell, the number of dead cells before it (seven bits a
// byte, lowest first, the top bit saying that more follow) and then its red, green and blue.

import { ColourBoard } from './colour-board.ts';
import { LIVE } from './ink.ts';

const MORE = 0x80;
/** How many arguments a call may safely have. */
const CHUNK = 8192;

export function pack({ inks }: ColourBoard): string {
  const bytes: number[] = [];
  for (let at = 0, gap = 0; at < inks.length; at++) {
    const ink = inks[at]!;
    if (!ink) {
      gap++;
      continue;
    }
    for (; gap >= MORE; gap >>= 7) bytes.push((gap % MORE) | MORE);
    bytes.push(gap, (ink >> 16) & 255, (ink >> 8) & 255, ink & 255);
    gap = 0;
  }
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.slice(at, at + CHUNK));
  }
  return btoa(binary);
}

export function unpack(text: string, width: number, height: number): ColourBoard {
  const board = new ColourBoard(width, height);
  const binary = atob(text);
  let read = 0;
  const next = (): number => binary.charCodeAt(read++);
  for (let at = 0; read < binary.length; at++) {
    for (let shift = 0, byte = MORE; byte & MORE; shift += 7) {
      byte = next();
      at += (byte % MORE) << shift;
    }
    board.inks[at] = LIVE | (next() << 16) | (next() << 8) | next();
  }
  return board;
}
