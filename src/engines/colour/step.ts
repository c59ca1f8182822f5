// One generation of a coloured board. The board is first copied into a frame one cell larger all
// round, which holds the opposite edge or nothing, so that the loop needs no case for edges. A
// 3×3 window then slides along each row, taking in one new column a cell:
//
//     1   8   64
//     2  16  128      bits of the window
//     4  32  256
//
// A table says which windows change their middle cell. Only a birth looks at colours.

import { COUNTED, NEIGHBOUR_OFFSETS } from '../../core/neighbourhood.ts';
import { nextState, type Rule } from '../../core/rule.ts';
import type { ColourBoard } from './colour-board.ts';
import { Blend, LIVE_SHIFT, NO_INK } from './ink.ts';

const MIDDLE = 16;

/** Shared by every board: a step is over before the next begins. */
let sharedFrame = new Uint32Array(0);

/** A survivor keeps its colour, and a newborn gets the mean of its live neighbours. */
export function createStep(rule: Rule, wraps: boolean): (board: ColourBoard) => void {
  const changes = Uint8Array.from({ length: 512 }, (_, window) => changesMiddle(rule, window));
  const counted = NEIGHBOUR_OFFSETS.filter((_, bit) => (COUNTED[rule.neighbourhood] >> bit) & 1);
  const blend = new Blend();

  return (board) => {
    const { width, height, inks } = board;
    const frame = framed(board, wraps);
    const stride = width + 2;
    const parents = counted.map(([dx, dy]) => dy * stride + dx);
    for (let y = 0; y < height; y++) {
      const first = (y + 1) * stride + 1;
      let window = 0;
      for (let x = -2; x < width; x++) {
        const right = first + x + 1;
        window =
          (window >> 3) |
          ((frame[right - stride]! >>> LIVE_SHIFT) << 6) |
          ((frame[right]! >>> LIVE_SHIFT) << 7) |
          ((frame[right + stride]! >>> LIVE_SHIFT) << 8);
        if (!changes[window] || x < 0) continue;
        if (window & MIDDLE) {
          inks[y * width + x] = NO_INK;
        } else {
          for (const offset of parents) blend.add(frame[first + x + offset]!);
          inks[y * width + x] = blend.take();
        }
      }
    }
  };
}

function changesMiddle(rule: Rule, window: number): number {
  const stateAt = (dx: number, dy: number): number => (window >> (3 * dx + dy + 4)) & 1;
  const neighbours = NEIGHBOUR_OFFSETS.reduce(
    (bits, [dx, dy], bit) => bits | (stateAt(dx, dy) << bit),
    0,
  );
  return stateAt(0, 0) ^ nextState(rule, stateAt(0, 0), neighbours);
}

function framed(board: ColourBoard, wraps: boolean): Uint32Array {
  const { width, height } = board;
  const stride = width + 2;
  const size = stride * (height + 2);
  if (sharedFrame.length < size) sharedFrame = new Uint32Array(size);
  const frame = sharedFrame;
  for (let y = -1; y <= height; y++) {
    const start = (y + 1) * stride;
    if (wraps || (y >= 0 && y < height)) frame.set(board.row((y + height) % height), start + 1);
    else frame.fill(NO_INK, start, start + stride);
    frame[start] = wraps ? frame[start + width]! : NO_INK;
    frame[start + width + 1] = wraps ? frame[start + 1]! : NO_INK;
  }
  return frame;
}
