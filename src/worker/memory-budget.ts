// What a world may take, in megabytes, and how that is shared out: see docs/engines.md.

import { BudgetError } from '../core/errors.ts';
import { MEGABYTE } from '../core/limits.ts';
import type { CreateEngine, CreateOptions } from '../engines/engines.ts';
import { MEMORY_BUDGET } from './browser-limits.ts';

const PER_GIGABYTE = 64;
/** The most leaves an engine 256 MB, and no world may be larger: it must open on any device. */
const BUDGETS = { least: 64, most: 512 };

/** The rest is for two packed copies of its cells: the timeline's last keyframe, and the save. */
const ENGINE_SHARE = 1 / 2;

export function memoryBudget(): number {
  const gigabytes = (globalThis.navigator as { deviceMemory?: number } | undefined)?.deviceMemory;
  if (!gigabytes) return MEMORY_BUDGET;
  return Math.min(Math.max(gigabytes * PER_GIGABYTE, BUDGETS.least), BUDGETS.most);
}

/** The most for the timeline and undo: the share of that keyframe. */
export function historyBytes(): number {
  return (memoryBudget() * MEGABYTE) / 4;
}

export function engineOptions(budget = memoryBudget()): CreateOptions {
  return { memory: budget * ENGINE_SHARE, tight: true };
}

/** For a saved world. One that a larger device made gets the room that it had there. */
export function withRoomForSaves(createEngine: CreateEngine): CreateEngine {
  return (pattern, options) => {
    try {
      if (!options?.roomy) return createEngine(pattern, options);
    } catch (error) {
      if (!(error instanceof BudgetError) || memoryBudget() === BUDGETS.most) throw error;
    }
    return createEngine(pattern, { ...options, ...engineOptions(BUDGETS.most) });
  };
}
