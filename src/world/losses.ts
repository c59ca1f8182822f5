// What a change of rule or board would cost.

import { moveCells, populationOf } from '../core/cells/cells.ts';
import { keepStatesBelow } from '../core/cells/states.ts';
import { keepOnBoard } from '../core/geometry/keep-on-board.ts';
import type { Topology } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { convertCells, liveCellsOf } from '../core/rules/convert-cells.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import { boardAfter, shiftOnto } from './reshape-plan.ts';
import type { World } from './world.ts';

/** The cells that a reshape drops, each counted once, and the population that they are part of. */
export interface Losses {
  readonly population: bigint;
  readonly offBoard: bigint;
  /** Cells in a state that the new rule lacks, and History's marks, which are no part of the population. */
  readonly stateless: bigint;
  /** The board that the rule needs, if that is not the one asked for. */
  readonly insteadOn?: Topology;
}

/** Most changes keep every cell, and need no look at a world that may be vast. */
export function lossesIn(world: World, to: Partial<Rulestring>): Losses {
  const { rule = world.rule } = to;
  const topology = boardAfter(to, world) ?? world.topology;
  const isAsAsked = topology === (to.topology ?? world.topology);
  const keepsStates = rule.kind === world.rule.kind && rule.states >= world.rule.states;
  const keepsBoard = (['width', 'height'] as const).every(
    (side) => (topology[side] || Infinity) >= (world.topology[side] || Infinity),
  );
  if (!isAsAsked || !keepsStates || !keepsBoard) return lossesOf(to, world.pattern());
  return { population: world.status().population, offBoard: 0n, stateless: 0n };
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
