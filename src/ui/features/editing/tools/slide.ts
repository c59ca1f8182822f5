import { difference, type Vector } from '../../../../camera/matrix.ts';
import { placeAt, type View } from '../../../../camera/view.ts';
import type { Drag } from '../../../../client/input/tools/tool.ts';
import { cellOfPlace } from '../../../../core/geometry/lattice.ts';

interface Slid {
  /** The finger is this many cells from where it landed. */
  by(dx: bigint, dy: bigint): void;
  finish?(): void;
  cancel(): void;
}

/** A drag that carries something by whole cells. A second finger puts it back. */
export function slide(view: () => View, from: Vector, slid: Slid): Drag {
  const start = view();
  return {
    move(to) {
      // A wheel can move the view in mid-drag.
      const now = view();
      const [x, y] = difference(placeAt(now, to), placeAt(start, from));
      const [dx, dy] = cellOfPlace([x + 0.5, y + 0.5], now.lattice);
      slid.by(
        now.origin.x - start.origin.x + BigInt(dx),
        now.origin.y - start.origin.y + BigInt(dy),
      );
    },
    finish: () => slid.finish?.(),
    interrupt: () => slid.cancel(),
    cancel: () => slid.cancel(),
  };
}
