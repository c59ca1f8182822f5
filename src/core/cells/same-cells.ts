import { boundsOf, type Cells } from './cells.ts';
import { runsOf } from './runs.ts';

/** Whether every place has the same state in both, however their trees are laid out. */
export function sameCells(a: Cells, b: Cells): boolean {
  const origin = boundsOf(a);
  const others = runsOf(b, origin);
  for (const { x, y, length, state } of runsOf(a, origin)) {
    const { done, value: other } = others.next();
    if (done || other.x !== x || other.y !== y) return false;
    if (other.length !== length || other.state !== state) return false;
  }
  return others.next().done === true;
}
