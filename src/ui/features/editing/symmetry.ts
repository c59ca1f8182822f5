import { symmetryOn } from '../../../core/geometry/hexagonal-orientations.ts';
import { latticeOf } from '../../../core/geometry/lattice.ts';
import type { Symmetry } from '../../../core/geometry/symmetry.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { keepMarked, listen } from '../../shared/lifetime.ts';
import { symmetryMark } from './marks.ts';
import { activeSymmetry } from './state.ts';

let axes: AbortController | undefined;

/** Turns symmetry on, about the middle of the board or of what is in sight, or off. */
export function setSymmetry(board: AppBoard, choice: Omit<Symmetry, 'centre'> | undefined): void {
  axes?.abort();
  const { signal } = (axes = new AbortController());
  const set = (symmetry?: Symmetry): void => {
    activeSymmetry.value = symmetry && symmetryOn(latticeOf(board.rule.value!), symmetry);
  };
  set(choice && { ...choice, centre: board.middle() });
  listen(board.rule, signal, () => set(activeSymmetry.value));
  keepMarked(board, activeSymmetry, signal, symmetryMark);
}
