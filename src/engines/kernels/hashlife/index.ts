// The HashLife kernel. The board is a quadtree in which equal squares are one and the same
// (join.ts), and each square remembers the future of its middle (advance.ts). So whatever repeats,
// in space or in time, is worked out once. The root and its place are kept in JavaScript, where
// integers have no limit.

import { setStates } from '../shared/layout';
import { openStore } from './store';

export { BLOCK } from '../shared/layout';
export { closeSheet } from '../shared/samples';
export { blocksStepped, hop, middle, nodesWorkedOut, useBatches } from './advance';
export { collect } from './collect';
export { join } from './join';
export { BASE_LEVEL, readBlock, writeBlock } from './leaves';
export { unpinAll } from './pins';
export { planBlockHop, planHop } from './plan';
export { openWindow, plot, population } from './survey';

export function configure(states: i32, budgetBytes: f64): void {
  setStates(states);
  openStore(budgetBytes);
}
