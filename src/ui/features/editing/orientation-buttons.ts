import type { Orientation } from '../../../core/geometry/orientation.ts';
import type { BarButton } from '../../shared/mode.ts';
import type { EditContext } from './tools/edit-context.ts';
import { flipAsSeen, smallestTurn, type Swap } from './tools/ways-to-turn.ts';

/** The two buttons reach every orientation; the two further keys are short cuts. */
export function orientationButtons(
  { view, rule }: EditContext,
  orient: (orientation: Orientation) => void,
): BarButton[] {
  const flip = (swap: Swap): void => orient(flipAsSeen(view(), swap, rule()));
  return [
    { label: 'Turn', icon: 'turn', keys: ['t'], run: () => orient(smallestTurn(rule(), 'right')) },
    { label: 'Turn back', keys: ['Shift+t'], run: () => orient(smallestTurn(rule(), 'left')) },
    { label: 'Flip', icon: 'flip', keys: ['x'], run: () => flip('left and right') },
    { label: 'Flip over', keys: ['Shift+x'], run: () => flip('top and bottom') },
  ];
}
