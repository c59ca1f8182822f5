import type { Point } from '../core/cells/cell.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { SampleRegion, Samples } from './engine.ts';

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

/** What a kernel has left at `address`: see kernels/shared/samples.ts. */
export function samplesAt(
  { buffer }: WebAssembly.Memory,
  address: number,
  region: SampleRegion,
  rule: Rule,
): Samples {
  const count = region.columns * region.rows;
  const values = new Uint8Array(buffer, address, count);
  if (region.level === 0 || rule.states === 2) return { ...region, values };
  return { ...region, values, states: new Uint8Array(buffer, address + count, count) };
}
