import type { Cell, Point } from '../../core/cells/cell.ts';
import { countBlocks, type Cells } from '../../core/cells/cells.ts';
import type { Box } from '../../core/geometry/box.ts';
import type { Rulestring } from '../../core/rules/rule-notation.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { PackedFrame } from './packed-frame.ts';

/**
 * A change that can be made again, with the same result, whenever its generation comes round.
 * Edits are saved, so what each kind does can never change.
 */
export type Edit =
  | { readonly type: 'draw'; readonly cells: readonly Cell[] }
  /** Kills everything in `clear`, then sets those of the cells that fit the board and the rule. */
  | { readonly type: 'place'; readonly cells: Cells; readonly clear?: Box }
  /** Moves the cells by `shift`, and keeps those that fit the new rule and board. */
  | ({ readonly type: 'reshape'; readonly shift?: Point } & Partial<Rulestring>)
  /** Stands for earlier edits that there was no room for: the world as they left it. */
  | { readonly type: 'merged'; readonly result: PackedFrame };

export interface DatedEdit {
  readonly generation: bigint;
  readonly edit: Edit;
}

/** The rule that an edit changes to, if an engine of the rule before holds the same cells in the same way. */
export function likeRuleIn(edit: Edit, before: Rule): Rule | undefined {
  if (edit.type !== 'reshape' || edit.topology || edit.shift) return undefined;
  const { rule = before } = edit;
  const isAlike = before.kind === 'life-like' && rule.kind === before.kind;
  return isAlike && rule.states === before.states ? rule : undefined;
}

/** What a drawn cell, and a block with its share of the tree, take, roughly. */
const CELL_BYTES = 100;
const BLOCK_BYTES = 300;

export function bytesOfEdit(edit: Edit): number {
  switch (edit.type) {
    case 'draw':
      return edit.cells.length * CELL_BYTES;
    case 'place':
      return Number(countBlocks(edit.cells)) * BLOCK_BYTES;
    case 'reshape':
      return 0;
    case 'merged':
      return edit.result.tree.byteLength;
  }
}
