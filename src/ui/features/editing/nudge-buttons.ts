import type { Vector } from '../../../camera/matrix.ts';
import { cellStep } from '../../../client/input/cell-cursor.ts';
import type { IconName } from '../../shared/icons.ts';
import type { ButtonGroup } from './button-groups.ts';
import type { EditContext } from './tools/edit-context.ts';

const DIRECTIONS: readonly [label: string, icon: IconName, direction: Vector][] = [
  ['Left', 'previous', [-1, 0]],
  ['Up', 'up', [0, -1]],
  ['Down', 'down', [0, 1]],
  ['Right', 'next', [1, 0]],
];

/** Arrows that move something by one cell, which no finger can. */
export function nudgeButtons(
  { view }: EditContext,
  move: (dx: bigint, dy: bigint) => void,
): ButtonGroup {
  const nudge = (direction: Vector): void => {
    // From far out, a hop is several cells.
    const [dx, dy] = cellStep(view(), direction).map((cells) => BigInt(Math.sign(Number(cells))));
    move(dx!, dy!);
  };
  return {
    label: 'Nudge',
    icon: 'nudge',
    buttons: DIRECTIONS.map(([label, icon, direction]) => ({
      label,
      icon,
      run: () => nudge(direction),
    })),
  };
}
