import type { Area } from './area.ts';
import type { Exports } from './exports.ts';

/** What the kernel's last pass over some rows has left: see kernels/larger-than-life/layout.ts. */
export class Marks {
  /** The addresses of a byte for each column. */
  readonly columns: number;
  readonly lowest: number;
  private readonly area: number;

  constructor(kernel: Exports) {
    this.columns = kernel.COLUMN_MARKS.value;
    this.lowest = kernel.COLUMN_LOWEST.value;
    this.area = kernel.MARKED_AREA.value;
  }

  /** The tight area around the marks of a pass that began at x,y. */
  areaIn(bytes: Uint8Array, x: number, y: number): Area | undefined {
    const { area } = this;
    const bottom = edgeAt(bytes, area + 6);
    if (!bottom) return undefined;
    return {
      left: x + edgeAt(bytes, area),
      top: y + edgeAt(bytes, area + 2),
      right: x + edgeAt(bytes, area + 4),
      bottom: y + bottom,
    };
  }
}

function edgeAt(bytes: Uint8Array, at: number): number {
  return bytes[at]! + 256 * bytes[at + 1]!;
}
