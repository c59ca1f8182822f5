import { signal } from '@preact/signals-core';
import type { BoardClient } from '../../../client/board-client.ts';
import type { Symmetry } from '../../../core/geometry/symmetry.ts';

/** While there is one, what is drawn or filled is reflected. */
export const activeSymmetry = signal<Symmetry | undefined>(undefined);

export function recentreSymmetry(board: BoardClient): void {
  activeSymmetry.value &&= { ...activeSymmetry.value, centre: board.middle() };
}
