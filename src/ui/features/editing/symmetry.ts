import type { Symmetry } from '../../../core/geometry/symmetry.ts';
import { keepMarked } from '../../shared/lifetime.ts';
import type { App } from '../../shell/app.ts';
import { symmetryMark } from './marks.ts';

let axes: AbortController | undefined;

/** Turns symmetry on, about the middle of the board or of what is in sight, or off. */
export function setSymmetry(app: App, choice: Omit<Symmetry, 'centre'> | undefined): void {
  axes?.abort();
  app.symmetry.value = choice && { ...choice, centre: app.board.middle() };
  keepMarked(app, app.symmetry, (axes = new AbortController()).signal, symmetryMark);
}
