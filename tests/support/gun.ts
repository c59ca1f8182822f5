import { moveCells } from '../../src/core/cells/cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { GOSPER_GUN } from './known-patterns.ts';

/** A named world with 0,0 in its middle. */
export function gunPattern() {
  return createPattern({
    name: 'Gosper glider gun',
    author: 'Bill Gosper',
    comments: ['Found in 1970. It sends out a glider every 30 generations, for ever.'],
    cells: moveCells(GOSPER_GUN, -18n, -4n),
  });
}
