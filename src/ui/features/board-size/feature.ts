import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { formatBoard } from '../../shared/wording.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    boardSize: { sheets: 'newWorld' | 'resize'; actions: never };
  }
}

/** Choosing a board, for a new world or for this one. */
export function boardSizeFeature({ sheet }: PageContext): Feature<'boardSize'> {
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
    menu: ({ capabilities, topology }) => ({
      places: [{ icon: 'add', label: 'New world', run: () => sheet.open('newWorld') }],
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
