import { scaleOf, type Vector } from '../../../camera/matrix.ts';
import { cellAt, type View } from '../../../camera/view.ts';
import type { Tool, ToolContext } from './tool.ts';

/** Nobody can aim at a cell that is less than a pixel wide. */
export function canAim(view: View): boolean {
  return scaleOf(view.matrix) > 1 - 1e-9;
}

/** A tap toggles a cell, a long press asks about it, and a drag pans. */
export function moveTool(context: ToolContext): Tool {
  return {
    tap(at: Vector) {
      const view = context.view();
      if (!canAim(view)) return context.zoomIn(at);
      const cell = cellAt(view, at);
      context.apply({ type: 'toggle', at: cell });
      context.reach?.(cell);
      context.ring(cell);
    },
    longPress: {
      onHold: (at) => context.ring(cellAt(context.view(), at)),
      release: (at) => context.identify(cellAt(context.view(), at)),
    },
    startDrag: () => undefined,
  };
}
