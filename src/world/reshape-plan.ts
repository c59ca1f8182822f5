// Where a change of rule or board puts a pattern.

import type { Point } from '../core/cells/cell.ts';
import { hasCells } from '../core/cells/cells.ts';
import { frameAround } from '../core/cells/framing.ts';
import { middleOf } from '../core/geometry/box.ts';
import type { Topology } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { boardFor } from '../core/rules/board-for.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';

/**
 * The move that brings the cells to the middle of a new board, which lies about 0,0. Along a side
 * that gets no shorter they stay, as they have a place there already.
 */
export function shiftOnto(to: Topology, { cells, topology: from }: Pattern): Point {
  const ifShorter = (side: number, before: number): number =>
    side < (before || Infinity) ? side : 0;
  const [width, height] = [ifShorter(to.width, from.width), ifShorter(to.height, from.height)];
  if (!(width || height) || !hasCells(cells)) return { x: 0n, y: 0n };
  const { x, y } = middleOf(frameAround(cells, { width, height }));
  return { x: width ? -x : 0n, y: height ? -y : 0n };
}

/** The board that a reshape leads to, unless it leaves that alone. A rule may need a larger one. */
export function boardAfter(to: Partial<Rulestring>, from: Rulestring): Topology | undefined {
  const board = boardFor(to.rule ?? from.rule, to.topology ?? from.topology);
  return board === from.topology ? to.topology : board;
}
