import { hasTwistedEdges } from '../../../core/geometry/topology.ts';
import { once } from '../../../core/signals.ts';
import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { formatBoard } from '../../shared/wording.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    boardSize: { sheets: 'newWorld' | 'resize'; actions: never };
  }
}

/** Choosing a board, for a new world or for this one. */
export function boardSizeFeature({ sheet, board, notices }: PageContext): Feature<'boardSize'> {
  return {
    sheets: {
      newWorld: {
        title: 'New world',
        shape: 'form',
        linkable: true,
        load: () => import('./new-world-sheet.ts'),
      },
      resize: { title: 'Board size', shape: 'form', load: () => import('./resize-sheet.ts') },
    },
    actions: {},
    start: () =>
      once(
        board.status,
        (world) => Boolean(world && hasTwistedEdges(world.topology)),
        () =>
          void notices.attempt('Could not show how the edges join', async () =>
            (await import('./edge-arrows.ts')).showEdgeArrows(board),
          ),
      ),
    menu: ({ capabilities, topology }) => ({
      worlds: [{ icon: 'add', label: 'New world', run: () => sheet.open('newWorld') }],
      world: [
        capabilities.reshape && {
          icon: 'board',
          label: 'Board size',
          detail: formatBoard(topology),
          run: () => sheet.open('resize'),
        },
      ],
    }),
  };
}
