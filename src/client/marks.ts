import { signal, type Signal } from '@preact/signals-core';
import type { SVGTemplateResult } from 'lit';
import type { View } from '../camera/view.ts';
import type { Point } from '../core/cells/cell.ts';

/** Something drawn over the board, in pixels from its middle, afresh for each view. */
export type Mark = (view: View) => SVGTemplateResult;

const RING_MS = 500;

/** What the overlay shows. */
export class Marks {
  readonly shown = signal<readonly Mark[]>([]);
  readonly cells = signal<readonly Mark[]>([]);
  /** The cells that have just been touched. */
  readonly rings = signal<readonly Point[]>([]);

  /** @returns a function that takes it away again. */
  add(mark: Mark): () => void {
    return include(this.shown, mark);
  }

  /** For what stands in for cells, and so lies under the other marks. */
  addCells(mark: Mark): () => void {
    return include(this.cells, mark);
  }

  ring(cell: Point): void {
    setTimeout(include(this.rings, { ...cell }), RING_MS);
  }
}

function include<Item>(list: Signal<readonly Item[]>, item: Item): () => void {
  list.value = [...list.value, item];
  return () => (list.value = list.value.filter((other) => other !== item));
}
