import { counted } from '../../../core/phrases.ts';
import type { BarButton } from '../../shared/mode.ts';
import type { ButtonGroup } from './button-groups.ts';
import type { Retiming } from './tools/edit-context.ts';

/** Moves something by one generation while the world waits, which is how gliders are timed. */
export function retimeButtons(retime: (way: Retiming) => void, ...more: BarButton[]): ButtonGroup {
  return {
    label: 'Retime',
    icon: 'timeline',
    buttons: [
      { label: 'Rewind', icon: 'stepBack', keys: ['Shift+a'], run: () => retime('rewind') },
      { label: 'Advance', icon: 'step', keys: ['a'], run: () => retime('advance') },
      ...more,
    ],
  };
}

/** As ", 2 generations ahead"; nothing for none. */
export function formatLead(generations: number): string {
  if (generations === 0) return '';
  return `, ${counted(Math.abs(generations), 'generation')} ${generations > 0 ? 'ahead' : 'behind'}`;
}
