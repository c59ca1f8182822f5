import { difference, inverse, transform, type Vector } from '../../../../camera/matrix.ts';
import type { View } from '../../../../camera/view.ts';
import type { Drag } from '../../../../client/input/tools/tool.ts';

interface Slid {
  /** The finger is this many cells from where it landed. */
  by(dx: bigint, dy: bigint): void;
  finish?(): void;
  cancel(): void;
}

/** A drag that carries something by whole cells. A second finger puts it back. */
export function slide(view: () => View, from: Vector, slid: Slid): Drag {
  const placeOf = ({ matrix }: View, pixel: Vector): Vector => transform(inverse(matrix), pixel);
  const start = view();
  return {
    move(to) {
      // A wheel can move the view in mid-drag.
      const now = view();
      const [dx, dy] = difference(placeOf(now, to), placeOf(start, from));
      slid.by(
        now.origin.x - start.origin.x + BigInt(Math.round(dx)),
        now.origin.y - start.origin.y + BigInt(Math.round(dy)),
      );
    },
    finish: () => slid.finish?.(),
    interrupt: () => slid.cancel(),
    cancel: () => slid.cancel(),
  };
}
