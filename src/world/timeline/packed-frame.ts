import type { Point } from '../../core/cells/cell.ts';
import { packTree } from '../../core/cells/packed-cells.ts';
import { unpackCells } from '../../core/cells/packed-tree.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import type { Rulestring } from '../../core/rules/rule-notation.ts';

/** One generation, packed: its size is known, and the collector has one object to trace. */
export interface PackedFrame extends Rulestring, Point {
  readonly generation: bigint;
  readonly tree: Uint32Array;
}

export function packFrame({ rule, topology, generation, cells }: Pattern): PackedFrame {
  return { rule, topology, generation, x: cells.x, y: cells.y, tree: packTree(cells) };
}

export function unpackFrame({ rule, topology, generation, x, y, tree }: PackedFrame): Pattern {
  return createPattern({ rule, topology, generation, cells: unpackCells(tree, { x, y }) });
}
