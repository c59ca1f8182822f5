// One generation of a coloured board. The board is first copied into a frame one cell larger all
// round, which holds the opposite edge or nothing, so that the loop needs no case for edges.
//
// Each row is cut into strips. A strip, with a cell more on each side, is the bits of one number,
// so each cell is read once and empty space is skipped. A table takes a window on three strips, one
// above the other, and says which of its two middle cells change:
//
//     0  1   2   3
//     4 (5) (6)  7      bits of the window
//     8  9  10  11
//
// The answers are gathered without a branch, as a soup defeats the processor's guesses. Only the
// cells that change are then visited, and only a birth looks at colours.

import { nextState } from '../../core/rules/life-like.ts';
import { COUNTED, NEIGHBOUR_OFFSETS } from '../../core/rules/neighbourhood.ts';
import type { LifeLikeRule } from '../../core/rules/rule.ts';
import type { ColourBoard } from './colour-board.ts';
import { LIVE, LIVE_SHIFT, NO_INK } from './ink.ts';
import { majorityAround } from './majority.ts';

const STRIP = 30;
const WINDOWS = 1 << 12;
const RED_AND_BLUE = 0x00ff00ff;
const LIFE_AND_GREEN = 0x0100ff00;

/** Shared by every board: a step is over before the next begins. */
let sharedFrame = new Int32Array(0);

/** A survivor keeps its colour. A newborn gets the mean of its live neighbours, or their majority's. */
export function createStep(
  rule: LifeLikeRule,
  wraps: boolean,
  majority = false,
): (board: ColourBoard) => void {
  const table = tableOf(rule);
  const counted = NEIGHBOUR_OFFSETS.filter((_, bit) => (COUNTED[rule.neighbourhood] >> bit) & 1);

  return (board) => {
    const frame = framed(board, wraps);
    const parents = Int32Array.from(counted, ([dx, dy]) => dy * (board.width + 2) + dx);
    const strips = liveStrips(frame, board);
    for (let y = 0; y < board.height; y++) {
      stepRow(board, y, frame, strips, table, parents, majority);
    }
  };
}

function stepRow(
  { width, inks }: ColourBoard,
  y: number,
  frame: Int32Array,
  strips: Int32Array,
  table: Uint8Array,
  parents: Int32Array,
  majority: boolean,
): void {
  const stride = width + 2;
  const perRow = Math.ceil(width / STRIP);
  for (let left = 0, at = y * perRow; left < width; left += STRIP, at++) {
    const above = strips[at]!;
    const row = strips[at + perRow]!;
    const below = strips[at + 2 * perRow]!;
    if ((above | row | below) === 0) continue;

    const cells = Math.min(STRIP, width - left);
    let changes = 0;
    for (let x = 0; x < cells; x += 2) {
      const window = ((above >> x) & 15) | (((row >> x) & 15) << 4) | (((below >> x) & 15) << 8);
      changes |= table[window]! << x;
    }
    changes &= (1 << cells) - 1;

    const onBoard = y * width + left;
    const inFrame = (y + 1) * stride + left + 1;
    for (let deaths = changes & (row >> 1); deaths; deaths &= deaths - 1) {
      inks[onBoard + lowestBit(deaths)] = NO_INK;
    }
    for (let births = changes & ~(row >> 1); births; births &= births - 1) {
      const x = lowestBit(births);
      inks[onBoard + x] = majority
        ? majorityAround(frame, inFrame + x, parents)
        : meanAround(frame, inFrame + x, parents);
    }
  }
}

function liveStrips(frame: Int32Array, { width, height }: ColourBoard): Int32Array {
  const strips = new Int32Array(Math.ceil(width / STRIP) * (height + 2));
  for (let y = 0, at = 0; y < height + 2; y++) {
    for (let left = 0; left < width; left += STRIP) {
      strips[at++] = liveBits(frame, y * (width + 2) + left);
    }
  }
  return strips;
}

/** Of 32 cells, even for the last strip: what lies past the frame's edge is read, and not used. */
function liveBits(frame: Int32Array, start: number): number {
  const shift = LIVE_SHIFT;
  let bits = 0;
  for (let x = 0; x < 32; x += 4) {
    const at = start + x;
    const four =
      (frame[at]! >> shift) |
      ((frame[at + 1]! >> shift) << 1) |
      ((frame[at + 2]! >> shift) << 2) |
      ((frame[at + 3]! >> shift) << 3);
    bits |= four << x;
  }
  return bits;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** What a `Blend` gives, but it sums two channels at once: eight cells cannot overflow the gaps. */
function meanAround(frame: Int32Array, middle: number, offsets: Int32Array): number {
  let redAndBlue = 0;
  let lifeAndGreen = 0;
  for (let at = 0; at < offsets.length; at++) {
    const ink = frame[middle + offsets[at]!]!;
    redAndBlue = (redAndBlue + (ink & RED_AND_BLUE)) | 0;
    lifeAndGreen = (lifeAndGreen + (ink & LIFE_AND_GREEN)) | 0;
  }
  const count = lifeAndGreen >> LIVE_SHIFT;
  const red = (redAndBlue >> 16) / count;
  const green = ((lifeAndGreen >> 8) & 0xffff) / count;
  const blue = (redAndBlue & 0xffff) / count;
  return count ? LIVE | (red << 16) | (green << 8) | blue : NO_INK;
}

function tableOf(rule: LifeLikeRule): Uint8Array {
  const changesFirst = new Uint8Array(WINDOWS);
  for (let neighbours = 0; neighbours < 256; neighbours++) {
    const around = NEIGHBOUR_OFFSETS.reduce(
      (bits, [dx, dy], bit) => bits | (((neighbours >> bit) & 1) << (4 * dy + dx + 5)),
      0,
    );
    for (const state of [0, 1]) {
      changesFirst[around | (state << 5)] = state ^ nextState(rule, state, neighbours);
    }
  }
  const threeColumns = 0x777;
  return changesFirst.map(
    (_, window) =>
      changesFirst[window & threeColumns]! | (changesFirst[(window >> 1) & threeColumns]! << 1),
  );
}

function framed(board: ColourBoard, wraps: boolean): Int32Array {
  const { width, height } = board;
  const stride = width + 2;
  const size = stride * (height + 2) + STRIP;
  if (sharedFrame.length < size) sharedFrame = new Int32Array(size);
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
