import { BLOCK_SIZE, lowestBit, type Block } from '../cells/block.ts';
import { extentOf, type Cells } from '../cells/cells.ts';
import { fold, join, type Square } from '../cells/quadtree.ts';
import { orientBox, type Orientation } from './orientation.ts';

/** Turns or flips cells. A square that stands in many places is turned once. */
export function orient(cells: Cells, orientation: Orientation): Cells {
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
