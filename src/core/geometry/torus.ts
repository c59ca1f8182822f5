// A torus as copies of its board that tile the plane: how loops over many cells see across its
// edges, by adding a few offsets in place of mapping each cell with `ontoBoard`.

import type { Topology, Torus } from './topology.ts';

export type Offset = readonly [dx: number, dy: number];

/** The moves that take a cell to its nearest images; the first is none. No move undoes a twist. */
export function imageOffsets(topology: Topology): Offset[] {
  // A shift can bring the second ring of copies up to the board.
  return topology.kind === 'torus' ? copyOffsets(topology, [0, -1, 1, -2, 2]) : [[0, 0]];
}

/** The torus of twice the size, and where the copies of this one lie that fill it. */
export function doubled(board: Torus): { readonly board: Torus; readonly copies: Offset[] } {
  const { kind, width, height, shiftX, shiftY } = board;
  return {
    board: { kind, width: 2 * width, height: 2 * height, shiftX: 2 * shiftX, shiftY: 2 * shiftY },
    copies: copyOffsets(board, [0, 1]),
  };
}

function copyOffsets({ width, height, shiftX, shiftY }: Torus, laps: readonly number[]): Offset[] {
  return (width ? laps : [0]).flatMap((across) =>
    (height ? laps : [0]).map((down): Offset => [
      across * width - down * shiftX,
      down * height - across * shiftY,
    ]),
  );
}
