import { TURN_LEFT, TURN_RIGHT, type Orientation } from '../../core/orientation.ts';
import { flipAsSeen } from '../../input/editing/reach.ts';
import type { Workbench } from '../../input/editing/workbench.ts';
import type { BarButton } from '../mode.ts';

/** The two buttons reach all eight orientations; the two further keys are short cuts. */
export function turningButtons(
  { view }: Workbench,
  orient: (orientation: Orientation) => void,
): BarButton[] {
  const flipAcross = (): void => orient(flipAsSeen(view(), 'left and right'));
  const flipOver = (): void => orient(flipAsSeen(view(), 'top and bottom'));
  return [
    { label: 'Turn', icon: 'turn', keys: ['t'], run: () => orient(TURN_RIGHT) },
    { label: 'Turn back', keys: ['Shift+t'], run: () => orient(TURN_LEFT) },
    { label: 'Flip', icon: 'flip', keys: ['x'], run: flipAcross },
    { label: 'Flip over', keys: ['Shift+x'], run: flipOver },
  ];
}
