import type { Point } from '../core/cell.ts';
import type { Window } from './engine.ts';

/** A window on an engine's lattice; `column` and `row` count samples from the lattice's origin. */
interface AlignedWindow extends Window {
  readonly column: bigint;
  readonly row: bigint;
}

/** The smallest window that covers `window` and whose samples line up with `origin`. */
export function alignWindow(window: Window, origin: Point): AlignedWindow {
  const level = BigInt(window.level);
  const column = (window.x - origin.x) >> level;
  const row = (window.y - origin.y) >> level;
  const x = origin.x + (column << level);
  const y = origin.y + (row << level);
  const columns = window.columns + (x < window.x ? 1 : 0);
  const rows = window.rows + (y < window.y ? 1 : 0);
  return { x, y, level: window.level, columns, rows, column, row };
}
