import type { Vector } from '../../../camera/matrix.ts';
import { cellAt } from '../../../camera/view.ts';
import type { Point } from '../../../core/cells/cell.ts';
import { cellOfPlace, type Lattice } from '../../../core/geometry/lattice.ts';
import { canAim, moveTool } from './move-tool.ts';
import type { Drag, Tool, ToolContext } from './tool.ts';

/** The fingers of a pinch never land together: a stroke this young was the first of them. */
const PROVISIONAL_MS = 250;

/** A tap toggles a cell, and a drag paints, or erases if it begins on the state that it paints. */
export function drawTool(context: ToolContext): Tool {
  return {
    ...moveTool(context),
    startDrag: (from, time) =>
      canAim(context.view()) ? new Stroke(context, from, time) : undefined,
  };
}

class Stroke implements Drag {
  private last: Point;

  constructor(
    private readonly context: ToolContext,
    from: Vector,
    private readonly startedAt: number,
  ) {
    this.last = cellAt(context.view(), from);
    context.apply({ type: 'stroke', points: [this.last] });
    context.reach?.(this.last);
  }

  move(to: Vector): void {
    const view = this.context.view();
    // A wheel can zoom out in mid-stroke, and one move would then span millions of cells.
    if (!canAim(view)) return;
    const points = lineAfter(this.last, cellAt(view, to), view.lattice);
    if (points.length === 0) return;
    this.last = points.at(-1)!;
    this.context.apply({ type: 'stroke', points });
    this.context.reach?.(this.last);
  }

  finish(): void {
    this.context.apply({ type: 'endStroke' });
  }

  interrupt(time: number): void {
    if (time - this.startedAt < PROVISIONAL_MS) this.cancel();
    else this.finish();
  }

  cancel(): void {
    this.context.apply({ type: 'cancelStroke' });
  }
}

/** The cells from just after `from` up to `to`, each touching the one before. */
function lineAfter(from: Point, to: Point, lattice?: Lattice): Point[] {
  const [dx, dy] = [Number(to.x - from.x), Number(to.y - from.y)];
  const length = Math.max(
    Math.abs(dx),
    Math.abs(dy),
    lattice === 'hexagonal' ? Math.abs(dx - dy) : 0,
  );
  return Array.from({ length }, (_, index) => {
    // The nudge keeps a line that runs between two cells on one side.
    const along = (way: number, nudge: number): number =>
      (way * (index + 1)) / length + 0.5 + nudge;
    const [x, y] = cellOfPlace([along(dx, 1e-9), along(dy, 3e-9)], lattice);
    return { x: from.x + BigInt(x), y: from.y + BigInt(y) };
  });
}
