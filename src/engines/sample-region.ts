import type { Point } from '../core/cells/cell.ts';
import type { SampleRegion } from './engine.ts';

/** A region on an engine's lattice; `column` and `row` count samples from the lattice's origin. */
interface AlignedRegion extends SampleRegion {
  readonly column: bigint;
  readonly row: bigint;
}

/** The smallest region that covers `region` and whose samples line up with `origin`. */
export function alignRegion(region: SampleRegion, origin: Point): AlignedRegion {
  const level = BigInt(region.level);
  const column = (region.x - origin.x) >> level;
  const row = (region.y - origin.y) >> level;
  const x = origin.x + (column << level);
  const y = origin.y + (row << level);
  const columns = region.columns + (x < region.x ? 1 : 0);
  const rows = region.rows + (y < region.y ? 1 : 0);
  return { x, y, level: region.level, columns, rows, column, row };
}
