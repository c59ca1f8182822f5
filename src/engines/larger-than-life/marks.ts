import type { Area } from './area.ts';
import type { Exports } from './exports.ts';

/** What the kernel's last pass over some rows has left: see kernels/larger-than-life/layout.ts. */
export class Marks {
  /** The addresses of a byte for each column. */
  readonly columns: number;
  readonly lowest: number;
  private readonly rows: number;

  constructor(kernel: Exports) {
    this.columns = kernel.COLUMN_MARKS.value;
    this.lowest = kernel.COLUMN_LOWEST.value;
    this.rows = kernel.MARKED_ROWS.value;
  }

  /** The tight area around the marks of a pass over `passed`. */
  areaIn(bytes: Uint8Array, passed: Area): Area | undefined {
    const top = passed.top + rowAt(bytes, this.rows);
    const bottom = passed.top + rowAt(bytes, this.rows + 4);
    if (top === bottom) return undefined;
    let { left, right } = passed;
    while (!bytes[this.columns + left - passed.left]) left++;
    while (!bytes[this.columns + right - 1 - passed.left]) right--;
    return { left, top, right, bottom };
  }
}

function rowAt(bytes: Uint8Array, at: number): number {
  return bytes[at]! + 256 * bytes[at + 1]!;
}
