import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';

const GUN = [
  '........................o...........',
  '......................o.o...........',
  '............oo......oo............oo',
  '...........o...o....oo............oo',
  'oo........o.....o...oo..............',
  'oo........o...o.oo....o.o...........',
  '..........o.....o.......o...........',
  '...........o...o....................',
  '............oo......................',
];

/** What a first visit shows. It is drawn here so that no file reader has to load first. */
export function welcomePattern(): Pattern {
  const builder = new CellsBuilder();
  GUN.forEach((row, y) => [...row].forEach((mark, x) => mark === 'o' && builder.set(x, y)));
  return createPattern({
    name: 'Gosper glider gun',
    author: 'Bill Gosper',
    comments: ['Found in 1970. It sends out a glider every 30 generations, for ever.'],
    cells: builder.build({ x: -18n, y: -4n }),
  });
}
