import { signal } from '@preact/signals-core';
import type { Lattice } from '../core/geometry/lattice.ts';
import { IDENTITY, type Matrix } from './matrix.ts';
import { DEFAULT_VIEW, moved, onLattice, recentred, type View } from './view.ts';

/**
 * The matrix pair: `view = current × previous`. A gesture writes `current` only, always measured
 * from where it began, so errors never add up. When it ends, `fold` multiplies and resets.
 */
export class Camera {
  readonly view = signal<View>(DEFAULT_VIEW);
  previous: View = DEFAULT_VIEW;
  current: Matrix = IDENTITY;
  /** That of the world's rule. Any view that the camera is given is put on it. */
  lattice: Lattice = 'square';

  get moving(): boolean {
    return this.current !== IDENTITY;
  }

  setCurrent(current: Matrix): void {
    this.current = current;
    this.view.value = moved(this.previous, current);
  }

  fold(): void {
    if (this.moving) this.jumpTo(recentred(this.view.value));
  }

  /** A whole gesture in one go. */
  move(by: Matrix): void {
    this.fold();
    this.setCurrent(by);
    this.fold();
  }

  jumpTo(view: View): void {
    this.previous = onLattice(view, this.lattice);
    this.current = IDENTITY;
    this.view.value = this.previous;
  }
}
