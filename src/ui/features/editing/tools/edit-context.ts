import type { View } from '../../../../camera/view.ts';
import type { Cells } from '../../../../core/cells/cells.ts';
import type { Box } from '../../../../core/geometry/box.ts';
import type { Topology } from '../../../../core/geometry/topology.ts';
import type { Command } from '../../../../world/commands.ts';

/** All that a stamp or a selection may touch. */
export interface EditContext {
  view(): View;
  /** The cells that no control covers. */
  inSight(): Box;
  topology(): Topology;
  /** Rejects with a `PetriError`, as `apply` does. */
  cellsIn(box: Box): Promise<Cells>;
  apply(command: Command): Promise<void>;
  /** Does work that a gesture began, after all earlier work, and tells the user if it fails. */
  perform(work: () => Promise<unknown>): void;
}
