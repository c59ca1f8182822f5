import { signal } from '@preact/signals-core';
import { min } from '../../../core/bigints.ts';
import type { WorldStatus } from '../../../world/world.ts';
import type { SheetState } from '../../shared/sheet-state.ts';

export const timelineShown = signal(false);

/** Closes any sheet, which would cover it. */
export function showTimeline(sheet: SheetState): void {
  sheet.close();
  timelineShown.value = true;
}

/** How far a seek has yet to go over generations that the timeline has seen. */
export function replayEndIn({ generation, timeline }: WorldStatus): bigint | undefined {
  const { seek, end } = timeline;
  return seek && generation < end ? min(seek.to, end) : undefined;
}
