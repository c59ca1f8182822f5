import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    follow: { sheets: 'follow'; actions: 'follow' };
  }
}

/** A camera that follows the cells. */
export function followFeature({ sheet }: PageContext): Feature<'follow'> {
  return {
    sheets: {
      follow: { title: 'Follow', load: () => import('./follow-sheet.ts') },
    },
    actions: {
      follow: {
        order: 180,
        label: 'Follow',
        keys: ['Shift+f'],
        run: () => sheet.open('follow'),
      },
    },
    menu: () => ({
      tools: [{ icon: 'follow', label: 'Follow', run: () => sheet.open('follow') }],
    }),
  };
}
