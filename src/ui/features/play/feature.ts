import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    play: { sheets: 'play'; actions: never };
  }
}

/** The one door to the games. */
export function playFeature({ sheet }: PageContext): Feature<'play'> {
  return {
    sheets: {
      play: {
        title: 'Games',
        shape: 'form',
        linkable: true,
        load: () => import('./play-sheet.ts'),
      },
    },
    actions: {},
    menu: () => ({ explore: [{ icon: 'game', label: 'Games', run: () => sheet.open('play') }] }),
  };
}
