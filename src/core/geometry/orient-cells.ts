import { BLOCK_SIZE, lowestBit, type Block } from '../cells/block.ts';
import { CellsBuilder } from '../cells/cells-builder.ts';
import { boundsOf, extentOf, type Cells } from '../cells/cells.ts';
import { fold, join, type Square } from '../cells/quadtree.ts';
import { runsOf } from '../cells/runs.ts';
import { orientBox, orientPoint, type Orientation } from './orientation.ts';

/** Whether a box stays a box, which it does not in most turns and flips of a hexagonal grid. */
export function keepsBoxes([a, b, c, d]: Orientation): boolean {
  return a * c === 0 && b * d === 0;
}

/** Turns or flips cells. A square that stands in many places is turned once. */
export function orient(cells: Cells, orientation: Orientation): Cells {
  if (!keepsBoxes(orientation)) return orientOneByOne(cells, orientation);
  const ofQuarters = (quarters: readonly Square[]): Square => {
    const moved: [Square, Square, Square, Square] = [null, null, null, null];
    quarters.forEach((quarter, slot) => {
      moved[placeInSquare(slot & 1, slot >> 1, 2, orientation)] = quarter;
    });
    return join(...moved);
  };
  const ofBlock = (block: Block): Square => orientBlock(block, orientation);
  const { x, y } = orientBox(extentOf(cells), orientation);
  return { ...cells, x, y, root: fold(cells.root, cells.level, null, ofBlock, ofQuarters) };
}

function orientOneByOne(cells: Cells, orientation: Orientation): Cells {
  const [a, b, c, d] = orientation;
  const [builder, corner] = [new CellsBuilder(), boundsOf(cells)];
  for (const { x: first, y, length, state } of runsOf(cells, corner)) {
    for (let x = first; x < first + length; x++) builder.set(a * x + c * y, b * x + d * y, state);
  }
  return builder.build(orientPoint(corner, orientation));
}

function orientBlock(block: Block, orientation: Orientation): Block {
  const turned = new Uint32Array(block.length);
  block.forEach((row, index) => {
    const y = index % BLOCK_SIZE;
    for (let bits = row; bits; bits &= bits - 1) {
      const place = placeInSquare(lowestBit(bits), y, BLOCK_SIZE, orientation);
      turned[index - y + Math.floor(place / BLOCK_SIZE)]! |= 1 << (place % BLOCK_SIZE);
    }
  });
  return turned;
}

/** Where x,y goes in a square that turns on the spot, counted in reading order. */
function placeInSquare(x: number, y: number, side: number, [a, b, c, d]: Orientation): number {
  const column = a * x + c * y + (a + c < 0 ? side - 1 : 0);
  const row = b * x + d * y + (b + d < 0 ? side - 1 : 0);
  return row * side + column;
}
