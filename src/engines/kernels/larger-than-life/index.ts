// The loops of the Larger than Life engine: see engines/larger-than-life/exports.ts.

export { addCopy, announce, boundBoard } from './board';
export { count, setPlan, setWorkspace, weighStates } from './count';
export { COLUMN_MARKS, configure, freeMemory, MARKED_AREA } from './layout';
export { setSpan, step } from './step';
export { STATE_WEIGHTS } from './sums';
export { BLOCK, COLUMN_LOWEST, packBlock, tally } from './survey';
