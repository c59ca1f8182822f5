// The loops of the Larger than Life engine: see engines/larger-than-life/exports.ts.

export { COLUMN_MARKS, configure, freeMemory, MARKED_ROWS } from './layout';
export { setSpan, step } from './step';
export {
  accumulate,
  addDifferences,
  addLive,
  addMultiple,
  addStates,
  beginCounts,
  STATE_WEIGHTS,
} from './sums';
export { BLOCK, COLUMN_LOWEST, packBlock, tally } from './survey';
