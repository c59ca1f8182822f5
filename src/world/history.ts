import type { Cell } from '../core/cell.ts';
import { MEGABYTE } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import { fold } from '../core/quadtree.ts';

/** A world as it once stood: a keyframe, and the strokes drawn on it since. */
export interface Moment {
  readonly keyframe: Pattern;
  readonly strokes: readonly (readonly Cell[])[];
}

const MOST_STEPS = 500;

/** What a typed array or a list of four costs beyond its contents, roughly. */
const SQUARE_OVERHEAD = 96;

/** The moments that undo and redo lead to, nearest last. The oldest go when memory is short. */
export class History {
  readonly past: Moment[] = [];
  readonly future: Moment[] = [];
  private readonly weights = new WeakMap<Pattern, number>();

  constructor(private readonly budget = 48 * MEGABYTE) {}

  /** Notes what stood before a change. */
  record(before: Moment): void {
    this.future.length = 0;
    this.past.push(before);
    while (this.past.length > MOST_STEPS || (this.past.length > 1 && this.bytes() > this.budget)) {
      this.past.shift();
    }
  }

  /** Takes one step, unless there is none or `restore` throws. */
  travel(way: 'undo' | 'redo', present: Moment, restore: (moment: Moment) => void): void {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const moment = from.at(-1);
    if (!moment) return;
    restore(moment);
    from.pop();
    to.push(present);
  }

  private bytes(): number {
    const keyframes = new Set(this.past.map(({ keyframe }) => keyframe));
    return [...keyframes].reduce((sum, keyframe) => sum + this.weigh(keyframe), 0);
  }

  private weigh(keyframe: Pattern): number {
    let bytes = this.weights.get(keyframe);
    if (bytes === undefined) this.weights.set(keyframe, (bytes = bytesOf(keyframe)));
    return bytes;
  }
}

function bytesOf({ cells }: Pattern): number {
  let bytes = 0;
  const add = (contents: number): number => (bytes += SQUARE_OVERHEAD + contents);
  fold(
    cells.root,
    cells.level,
    0,
    (block) => add(block.byteLength),
    () => add(0),
  );
  return bytes;
}
