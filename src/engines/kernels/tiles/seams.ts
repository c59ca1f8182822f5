// Joins a board's edges in any way. The cells just outside the board hold images of those that they
// stand for, so the stepping loop knows nothing of it. A seam is a straight run of such images,
// whose originals are a straight run too, in any direction: see core/geometry/seams.ts.

import { ROW_CELLS } from '../shared/layout';
import { setWrapping } from './board';
import { TILE_HEIGHT, TILE_HEIGHT_LEVEL } from './body';
import { createTile, findTile } from './directory';
import { imageAt, setImage } from './images';
import { NOWHERE, Tile } from './tile';

@unmanaged
class Seam {
  /** The originals: a box that is one cell wide or high. */
  left: i64;
  top: i64;
  right: i64;
  bottom: i64;
  /** The image of the first, and the step from each image to the next. */
  x: i64;
  y: i64;
  dx: i64;
  dy: i64;
}

/** Four corners, and four edges that a shift may cut in two. */
const MAX_SEAMS = 12;
const SEAMS = memory.data(MAX_SEAMS * offsetof<Seam>(), 8);
let seamsEnd = SEAMS;

// prettier-ignore
export function addSeam(
  left: f64, top: f64, width: f64, height: f64, x: f64, y: f64, dx: i32, dy: i32,
): void {
  const seam = changetype<Seam>(seamsEnd);
  seam.left = i64(left);
  seam.top = i64(top);
  seam.right = i64(left + width);
  seam.bottom = i64(top + height);
  seam.x = i64(x);
  seam.y = i64(y);
  seam.dx = dx;
  seam.dy = dy;
  seamsEnd += offsetof<Seam>();
  setWrapping();
}

/** Brings the images of a tile's cells up to date. */
export function joinSeams(tile: Tile, buffer: i32): void {
  const tileLeft = i64(tile.x) * ROW_CELLS;
  const tileTop = i64(tile.y) * TILE_HEIGHT;
  for (let at = SEAMS; at < seamsEnd; at += offsetof<Seam>()) {
    const seam = changetype<Seam>(at);
    const left = max(seam.left, tileLeft);
    const top = max(seam.top, tileTop);
    const width = min(seam.right, tileLeft + ROW_CELLS) - left;
    const height = min(seam.bottom, tileTop + TILE_HEIGHT) - top;
    if (width <= 0 || height <= 0) continue;

    const skipped = left - seam.left + (top - seam.top);
    let x = seam.x + skipped * seam.dx;
    let y = seam.y + skipped * seam.dy;
    let column = i32(left - tileLeft);
    let row = i32(top - tileTop);
    let target = NOWHERE;
    for (let count = i32(width * height); count > 0; count--) {
      target = copyImage(imageAt(tile, buffer, column, row), target, buffer, x, y);
      column += i32(width > 1);
      row += i32(height > 1);
      x += seam.dx;
      y += seam.dy;
    }
  }
}

/** Returns the tile at x,y, which is likely to be `target` again. */
// @inline
function copyImage(image: u32, target: Tile, buffer: i32, x: i64, y: i64): Tile {
  const tileX = i32(x >> 5);
  const tileY = i32(y >> TILE_HEIGHT_LEVEL);
  if (target === NOWHERE || target.x !== tileX || target.y !== tileY) {
    target = findTile(tileX, tileY);
  }
  const column = i32(x & (ROW_CELLS - 1));
  const row = i32(y & (TILE_HEIGHT - 1));
  if (imageAt(target, buffer, column, row) === image) return target;
  if (target === NOWHERE) target = createTile(tileX, tileY);
  setImage(target, buffer, column, row, image);
  return target;
}
