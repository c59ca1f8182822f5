// Apart from the kaleidoscope's cells, which the page need not load.

import type { Symmetry } from '../core/geometry/symmetry.ts';

export const KALEIDOSCOPE: Symmetry = {
  kind: 'kaleidoscope',
  centre: { x: 0n, y: 0n },
  onCell: true,
};
