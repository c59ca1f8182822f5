import { TURN_LEFT, TURN_RIGHT, type Orientation } from '../../../core/geometry/orientation.ts';
import type { BarButton } from '../../shared/mode.ts';
import type { EditContext } from './tools/edit-context.ts';
import { flipAsSeen } from './tools/hit-test.ts';

/** The two buttons reach all eight orientations; the two further keys are short cuts. */
export function orientationButtons(
  { view }: EditContext,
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
