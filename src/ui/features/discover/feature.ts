import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { ownWorld } from './own-world.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    discover: { sheets: 'discover'; actions: never };
  }
}

/** A search of random soups, and the field guide of what it has found. */
export function discoverFeature({ sheet, board }: PageContext): Feature<'discover'> {
  board.bridge.on('saved', (id) => (ownWorld.value = id));
  return {
    sheets: {
      discover: {
        title: 'Discover',
        shape: 'list',
        linkable: true,
        load: () => import('./discover-sheet.ts'),
      },
    },
    actions: {},
    menu: () => ({
      explore: [{ icon: 'discover', label: 'Discover', run: () => sheet.open('discover') }],
    }),
  };
}
