import type { Point } from '../../core/cells/cell.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { packedOf } from '../../core/cells/packed-tree.ts';

/** Knows the cells that an engine has held. From the same origin they need no more tiles than they had. */
export class HeldCells {
  private readonly places = new WeakMap<Uint32Array, Point & { readonly origin: Point }>();

  note(cells: Cells, origin: Point): Cells {
    const words = packedOf(cells)?.words;
    if (words) this.places.set(words, { x: cells.x, y: cells.y, origin });
    return cells;
  }

  originOf(cells: Cells): Point | undefined {
    const words = packedOf(cells)?.words;
    const place = words && this.places.get(words);
    return place?.x === cells.x && place.y === cells.y ? place.origin : undefined;
  }
}
