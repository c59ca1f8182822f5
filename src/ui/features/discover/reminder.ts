import { computed } from '@preact/signals-core';
import { counted } from '../../../core/phrases.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import type { Notice } from '../../shared/notices.ts';
import { discovery } from './discovery.ts';

let watching = false;

/** A search that goes on behind the board says so, as it costs battery, until it is dismissed. */
export function remindOfSearch({ sheet, mode, notices }: ModeContext): void {
  if (watching) return;
  watching = true;
  // The first screen and a wonder stay for as long as the user likes, so it does not wait for them.
  const isBusy = computed(() => mode.value && !(mode.value.isScene && mode.value.card));
  const unseen = computed(() => discovery.running.value && !sheet.name.value && !isBusy.value);
  const text = computed(() => {
    if (!unseen.value) return '';
    const { length } = discovery.fresh.value;
    if (discovery.saveFailure.value) return discovery.saveFailure.value;
    return `Discover is searching${length ? `: ${counted(length, 'new kind')} so far` : ''}.`;
  });
  let notice: Notice | undefined;
  text.subscribe((words) => {
    const wasDismissed = notice && !notices.shown.peek().includes(notice);
    if (notice) notices.dismiss(notice);
    if (!words) notice = undefined;
    if (!words || wasDismissed) return;
    notices.ask(words, { label: 'Look', run: () => sheet.open('discover') }, 'app');
    notice = notices.shown.peek().at(-1);
  });
}
