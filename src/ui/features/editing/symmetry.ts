import type { Symmetry } from '../../../core/geometry/symmetry.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { keepMarked } from '../../shared/lifetime.ts';
import { symmetryMark } from './marks.ts';
import { activeSymmetry } from './state.ts';

let axes: AbortController | undefined;

/** Turns symmetry on, about the middle of the board or of what is in sight, or off. */
export function setSymmetry(board: AppBoard, choice: Omit<Symmetry, 'centre'> | undefined): void {
  axes?.abort();
  activeSymmetry.value = choice && { ...choice, centre: board.middle() };
  keepMarked(board, activeSymmetry, (axes = new AbortController()).signal, symmetryMark);
}
