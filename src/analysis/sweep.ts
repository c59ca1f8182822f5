import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import { nextState } from '../core/rules/life-like.ts';
import type { Neighbours } from '../core/rules/neighbourhood.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { Shape, ShapeCell } from './shape.ts';

/** The 3×3 cells around a place, row by row. */
export type Patch<S extends ShapeCell> = readonly (S | undefined)[];

export const CENTRE = 4;

/** The bit of `Neighbours` for each place in a patch. */
export const NEIGHBOUR_BITS = [1, 2, 4, 8, 0, 16, 32, 64, 128] as const;

/**
 * Visits, in reading order, every place that has a cell in or beside it. A patch slides along
 * three rows at once and jumps their gaps, so the cost follows the cells, however far apart.
 */
export function sweep<S extends ShapeCell>(
  shape: readonly S[],
  visit: (x: number, y: number, patch: Patch<S>) => void,
): void {
  const patch = new Array<S | undefined>(9).fill(undefined);
  // Where in `shape` the rows above, at and below the patch have got to.
  const cursors = [0, 0, 0];

  for (let y = -Infinity; ; y++) {
    for (let row = 0; row < 3; row++) {
      while ((shape[cursors[row]!]?.y ?? Infinity) < y + row - 1) cursors[row]!++;
    }
    const nextRow = shape[cursors[0]!]?.y;
    if (nextRow === undefined) return;
    if (nextRow > y + 1) {
      y = nextRow - 2;
      continue;
    }

    for (let x = -Infinity, lastSeen = -Infinity; ; x++) {
      if (x > lastSeen + 1 || x === -Infinity) {
        x = firstColumnAhead(shape, cursors, y) - 1;
        if (x === Infinity) break;
        patch.fill(undefined);
      }
      for (let row = 0, at = 0; row < 3; row++, at += 3) {
        const cell = shape[cursors[row]!];
        const enters = cell?.x === x + 1 && cell.y === y + row - 1;
        patch[at] = patch[at + 1];
        patch[at + 1] = patch[at + 2];
        patch[at + 2] = enters ? cell : undefined;
        if (!enters) continue;
        cursors[row]!++;
        lastSeen = x + 1;
      }
      visit(x, y, patch);
    }
  }
}

function firstColumnAhead(shape: Shape, cursors: readonly number[], y: number): number {
  let first = Infinity;
  for (let row = 0; row < 3; row++) {
    const cell = shape[cursors[row]!];
    if (cell?.y === y + row - 1) first = Math.min(first, cell.x);
  }
  return first;
}

export function neighboursIn(patch: Patch<ShapeCell>): Neighbours {
  let neighbours = 0;
  for (let at = 0; at < 9; at++) if (patch[at]?.state === ALIVE) neighbours |= NEIGHBOUR_BITS[at]!;
  return neighbours;
}

/** What becomes of the middle of a patch. */
export function nextInPatch(rule: LifeLikeRule, patch: Patch<ShapeCell>): State {
  return nextState(rule, patch[CENTRE]?.state ?? DEAD, neighboursIn(patch));
}

/** One generation on, alone on an unbounded board. */
export function stepShape(shape: Shape, rule: LifeLikeRule): Shape {
  const next: ShapeCell[] = [];
  sweep(shape, (x, y, patch) => {
    const state = nextInPatch(rule, patch);
    if (state !== DEAD) next.push({ x, y, state });
  });
  return next;
}
