import type { View } from '../../../../camera/view.ts';
import type { Cells } from '../../../../core/cells/cells.ts';
import type { Box } from '../../../../core/geometry/box.ts';
import type { Topology } from '../../../../core/geometry/topology.ts';
import type { Rule } from '../../../../core/rules/rule.ts';
import type { Command } from '../../../../world/commands.ts';

export type Retiming = 'advance' | 'rewind';

/** All that a stamp or a selection may touch. */
export interface EditContext {
  view(): View;
  /** The cells that no control covers. */
  inSight(): Box;
  topology(): Topology;
  rule(): Rule;
  /** Rejects with a `PetriError`, as `apply` does. */
  cellsIn(box: Box): Promise<Cells>;
  /** The box around all the world's cells. */
  bounds(): Promise<Box>;
  /** Some cells a generation later or earlier, on their own, in the world's rule. */
  retime(cells: Cells, topology: Topology, way: Retiming): Promise<Cells>;
  apply(command: Command): Promise<void>;
  /** Does work that a gesture began, after all earlier work, and tells the user if it fails. */
  perform(work: () => Promise<unknown>): void;
}
