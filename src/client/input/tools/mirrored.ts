import type { Point } from '../../../core/cells/cell.ts';
import { imagesOf, type Symmetry } from '../../../core/geometry/symmetry.ts';
import type { ToolContext } from './tool.ts';

/** The same context, but whatever a tool draws through it is drawn in every reflection too. */
export function mirrored(context: ToolContext, symmetry: Symmetry): ToolContext {
  const stroke = (points: readonly Point[]): void =>
    context.apply({ type: 'stroke', points: points.flatMap((point) => imagesOf(point, symmetry)) });
  return {
    ...context,
    apply(command) {
      if (command.type === 'stroke') return stroke(command.points);
      if (command.type !== 'toggle') return context.apply(command);
      stroke([command.at]);
      context.apply({ type: 'endStroke' });
    },
  };
}
