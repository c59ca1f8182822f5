import { signal } from '@preact/signals-core';
import type { SheetState } from '../../shared/sheet-state.ts';

export const timelineShown = signal(false);

/** Closes any sheet, which would cover it. */
export function showTimeline(sheet: SheetState): void {
  sheet.close();
  timelineShown.value = true;
}
