// What another rule or board would do to a pattern.

import type { Point } from '../core/cells/cell.ts';
import { moveCells, populationOf } from '../core/cells/cells.ts';
import { frameAround } from '../core/cells/framing.ts';
import { keepStatesBelow } from '../core/cells/states.ts';
import { middleOf } from '../core/geometry/box.ts';
import type { Topology } from '../core/geometry/topology.ts';
import { keepOnBoard } from '../core/geometry/keep-on-board.ts';
import type { Pattern } from '../core/pattern.ts';
import { convertCells, liveCellsOf } from '../core/rules/convert-cells.ts';
import { boardFor } from '../core/rules/board-for.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';

/** The cells that a reshape drops, each counted once, and the population that they are part of. */
export interface Losses {
  readonly population: bigint;
  readonly offBoard: bigint;
  /** Cells in a state that the new rule lacks, and History's marks, which are no part of the population. */
  readonly stateless: bigint;
  /** The board that the rule needs, if that is not the one asked for. */
  readonly insteadOn?: Topology;
}

/**
 * The move that brings the cells to the middle of a new board, which lies about 0,0. Along a side
 * that gets no shorter they stay, as they have a place there already.
 */
export function shiftOnto(to: Topology, { cells, topology: from }: Pattern): Point {
  const ifShorter = (side: number, before: number): number =>
    side < (before || Infinity) ? side : 0;
  const [width, height] = [ifShorter(to.width, from.width), ifShorter(to.height, from.height)];
  if (!cells.root || !(width || height)) return { x: 0n, y: 0n };
  const { x, y } = middleOf(frameAround(cells, { width, height }));
  return { x: width ? -x : 0n, y: height ? -y : 0n };
}

/** The board that a reshape leads to, unless it leaves that alone. A rule may need a larger one. */
export function boardAfter(to: Partial<Rulestring>, from: Rulestring): Topology | undefined {
  const board = boardFor(to.rule ?? from.rule, to.topology ?? from.topology);
  return board === from.topology ? to.topology : board;
}

export function lossesOf(to: Partial<Rulestring>, pattern: Pattern): Losses {
  const { rule = pattern.rule } = to;
  const topology = boardAfter(to, pattern) ?? pattern.topology;
  const { x, y } = shiftOnto(topology, pattern);
  const onBoard = keepOnBoard(topology, moveCells(pattern.cells, x, y));
  const population = populationOf(liveCellsOf(pattern));
  const offBoard = population - populationOf(liveCellsOf({ ...pattern, cells: onBoard }));
  const kept = populationOf(
    keepStatesBelow(rule.states, convertCells({ ...pattern, cells: onBoard }, rule)),
  );
  const insteadOn = topology === (to.topology ?? pattern.topology) ? undefined : topology;
  return {
    population,
    offBoard,
    stateless: populationOf(pattern.cells) - offBoard - kept,
    insteadOn,
  };
}
