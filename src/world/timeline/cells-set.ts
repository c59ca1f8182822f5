import type { Cell } from '../../core/cells/cell.ts';
import { eachCell, populationOf, stateAt } from '../../core/cells/cells.ts';
import { contains, EMPTY_BOX } from '../../core/geometry/box.ts';
import { isOnBoard } from '../../core/geometry/topology.ts';
import type { Rulestring } from '../../core/rules/rule-notation.ts';
import { cellsThatFit } from '../rewrites.ts';
import type { Edit } from './edit.ts';

/** More would take longer one by one than most worlds take to pack and load. */
const MOST_PLACED_CELLS = 4096n;

/**
 * The cells that an edit sets, if they are few enough to go to the engine one by one. That costs the
 * same however large the world is.
 */
export function cellsSetBy(edit: Edit, world: Rulestring): readonly Cell[] | undefined {
  if (edit.type === 'draw') return edit.cells;
  if (edit.type !== 'place') return undefined;
  const { clear = EMPTY_BOX } = edit;
  const sides = clear.width + clear.height;
  const count = clear.width * clear.height + populationOf(edit.cells);
  if (count > MOST_PLACED_CELLS || sides > MOST_PLACED_CELLS) return undefined;

  const placed = cellsThatFit(world, edit.cells);
  const cells = [...eachCell(placed)].filter((cell) => !contains(clear, cell));
  for (let y = clear.y; y < clear.y + clear.height; y++) {
    for (let x = clear.x; x < clear.x + clear.width; x++) {
      cells.push({ x, y, state: stateAt(placed, { x, y }) });
    }
  }
  return cells.filter((cell) => isOnBoard(world.topology, cell));
}
