// The HashLife kernel. The board is a quadtree in which equal squares are one and the same
// (store.ts), and each square remembers the future of its middle (advance.ts). So whatever repeats,
// in space or in time, is worked out once. The root and its place are kept in JavaScript, where
// integers have no limit.

import { setStates } from '../shared/layout';
import { openStore } from './store';

export { BLOCK } from '../shared/layout';
export { closeSheet } from '../shared/samples';
export { blocksStepped, hop, middle, nodesWorkedOut, planBlockHop, planHop } from './advance';
export { collect } from './collect';
export { BASE_LEVEL, readBlock, writeBlock } from './leaves';
export { unpinAll } from './pins';
export { join } from './store';
export { openWindow, plot, population } from './survey';

export function configure(states: i32, budgetBytes: f64): void {
  setStates(states);
  openStore(budgetBytes);
}
