// Brian Silverman's WireWorld: electrons, each a head and a tail, run along wires.

import type { TableRule } from '../rule.ts';
import { treeOf } from './tree-of.ts';

const [EMPTY, HEAD, TAIL, WIRE] = [0, 1, 2, 3];

export function wireWorld(): TableRule {
  return {
    kind: 'table',
    notation: 'WireWorld',
    source: 'WireWorld',
    states: 4,
    range: 1,
    neighbourhood: 'moore',
    tree: treeOf({
      states: 4,
      neighbours: 8,
      notice: (heads, neighbour) => heads + Number(neighbour === HEAD),
      next(heads, centre) {
        if (centre === EMPTY) return EMPTY;
        if (centre === HEAD) return TAIL;
        return centre === WIRE && (heads === 1 || heads === 2) ? HEAD : WIRE;
      },
    }),
    colours: [
      [0, 0, 0],
      [56, 190, 255],
      [150, 96, 255],
      [190, 116, 44],
    ],
    names: ['empty', 'electron head', 'electron tail', 'wire'],
  };
}
