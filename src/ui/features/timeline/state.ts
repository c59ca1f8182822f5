import { signal } from '@preact/signals-core';
import type { WorldStatus } from '../../../world/world.ts';
import type { SheetState } from '../../shared/sheet-state.ts';

export const timelineShown = signal(false);

/** Closes any sheet, which would cover it. */
export function showTimeline(sheet: SheetState): void {
  sheet.close();
  timelineShown.value = true;
}

/** Where a seek ends, if the timeline has been there before. */
export function replayEndIn({ timeline: { seek, end } }: WorldStatus): bigint | undefined {
  return seek && seek.to <= end ? seek.to : undefined;
}
