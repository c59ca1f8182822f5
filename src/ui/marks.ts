import type { SVGTemplateResult } from 'lit';
import type { View } from '../camera/view.ts';
import type { Point } from '../core/cell.ts';
import { Observable } from '../core/observable.ts';
import { ringAround } from './shapes.ts';

/** Something drawn over the board, in pixels from its middle, afresh for each view. */
export type Mark = (view: View) => SVGTemplateResult;

const RING_MS = 500;

/** What the overlay shows. */
export class Marks {
  readonly shown = new Observable<readonly Mark[]>([]);

  /** @returns a function that takes it away again. */
  add(mark: Mark): () => void {
    this.shown.set([...this.shown.value, mark]);
    return () => this.shown.set(this.shown.value.filter((other) => other !== mark));
  }

  ring(cell: Point): void {
    setTimeout(
      this.add((view) => ringAround(view, cell)),
      RING_MS,
    );
  }
}
