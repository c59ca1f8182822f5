// The soups kernel: one small pattern after another, of two states, as fast as they can be run.
//
// A soup is a few ragged patches of activity, on which the tiles kernel spends much of its time
// guessing wrong how long its loops are. Here the board is a fixed array of small squares
// (board.ts), so there is nothing to look up or allocate. A square that is awake (wake.ts) goes two
// generations at a visit, in registers and without a branch (step.ts).
//
// @needs simd

export { BLOCK } from '../shared/layout';
export { advance, begin, configure, setCell } from './advance';
export { population, readSquare, squareCount, squareX, squareY } from './survey';
