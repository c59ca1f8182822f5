import type { Point } from '../../core/cells/cell.ts';
import { boundsOf } from '../../core/cells/cells.ts';
import { isUnbounded } from '../../core/geometry/topology.ts';
import type { Pattern } from '../../core/pattern.ts';
import { readScript } from './read-script.ts';
import type { Script } from './script.ts';

/** A script, and the cells that its places count from. */
export interface PlacedScript extends Script {
  readonly corner: Point;
  readonly middle: Point;
}

const ZERO = { x: 0n, y: 0n };
/** A file's first row or column may be blank, for up to so many cells. */
const WIDEST_MARGIN = 256n;

/** @param opening is the pattern as it was opened, with its comments. */
export function placeScript(opening: Pattern): PlacedScript {
  const script = readScript(opening);
  if (!isUnbounded(opening.topology)) return { ...script, corner: ZERO, middle: ZERO };
  const { x, y, width, height } = boundsOf(opening.cells);
  // A file that states no position starts at 0,0, and so did most that have been run and saved.
  const startOf = (at: bigint): bigint =>
    opening.generation > 0n || (at >= 0n && at <= WIDEST_MARGIN) ? 0n : at;
  const corner = { x: startOf(x), y: startOf(y) };
  const from = opening.generation > 0n ? { x, y } : corner;
  const middle = { x: from.x + (x + width - from.x) / 2n, y: from.y + (y + height - from.y) / 2n };
  return { ...script, corner, middle };
}
