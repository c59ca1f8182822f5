import type { Point } from '../../core/cells/cell.ts';
import { EMPTY_BOX, union, type Box } from '../../core/geometry/box.ts';
import type { SampleRegion, Samples } from '../engine.ts';
import type { ColourBoard } from './colour-board.ts';
import { Blend } from './ink.ts';

const OPAQUE = 0xff000000;

/**
 * From afar, a sample's colour is the mean of its live cells.
 *
 * @param corner where the board's top left lies in the world.
 */
export function sampleBoard(
  board: ColourBoard,
  corner: Point,
  region: SampleRegion,
): Samples & { readonly colours: Uint32Array } {
  const { columns, rows, level } = region;
  const values = new Uint8Array(columns * rows);
  const colours = new Uint32Array(columns * rows);
  const xs = bordersOf(region.x - corner.x, level, columns, board.width);
  const ys = bordersOf(region.y - corner.y, level, rows, board.height);
  const blend = new Blend();
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      for (let y = ys[row]!; y < ys[row + 1]!; y++) {
        for (let x = xs[column]!; x < xs[column + 1]!; x++) {
          blend.add(board.inks[y * board.width + x]!);
        }
      }
      if (blend.count === 0) continue;
      values[at] = level ? Math.max((blend.count * 255) / 4 ** level, 1) : 1;
      colours[at] = OPAQUE | blend.take();
    }
  }
  return { ...region, values, colours };
}

/** The tight box around the live cells, in the world. */
export function boundsOfBoard(board: ColourBoard, corner: Point): Box {
  let bounds = EMPTY_BOX;
  for (let y = 0; y < board.height; y++) {
    const row = board.row(y);
    const [first, last] = [row.findIndex(Boolean), row.findLastIndex(Boolean)];
    if (first < 0) continue;
    const place = { x: corner.x + BigInt(first), y: corner.y + BigInt(y) };
    bounds = union(bounds, { ...place, width: BigInt(last - first + 1), height: 1n });
  }
  return bounds;
}

/** Where each sample starts along one side of the board, and where the last one ends. */
function bordersOf(start: bigint, level: number, samples: number, side: number): number[] {
  return Array.from({ length: samples + 1 }, (_, at) =>
    Math.min(Math.max(Number(start + (BigInt(at) << BigInt(level))), 0), side),
  );
}
