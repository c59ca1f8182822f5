// A selection, a stamp's ghost, a symmetry's centre and the cursor are places in one world, on one
// board. They mean nothing in another world, and a resize moves the cells from under them.

import { topologySuffix } from '../../../core/geometry/topology-suffix.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { activeSymmetry, recentreSymmetry } from './state.ts';

export function dropPlacesOnWorldChange(app: ModeContext): void {
  let board: string | undefined;

  app.board.bridge.on('switched', () => {
    board = undefined;
    dropPlaces(app);
    activeSymmetry.value = undefined;
  });

  // Undo and the timeline cross a resize too, so this watches the board, and not the command.
  app.board.bridge.on('status', ({ topology, capabilities }) => {
    const before = board;
    board = topologySuffix(topology);
    if (before !== undefined && before !== board && capabilities.reshape) void followCells(app);
  });
}

function dropPlaces(app: ModeContext): void {
  if (app.mode.value) app.enter(undefined);
  app.board.cursor.cell.value = undefined;
}

async function followCells(app: ModeContext): Promise<void> {
  dropPlaces(app);
  await app.board.fitter.fit();
  recentreSymmetry(app.board);
}
