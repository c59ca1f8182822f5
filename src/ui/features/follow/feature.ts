import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    follow: { sheets: 'follow'; actions: 'follow' };
  }
}

/** A camera that follows the cells, and their colours. */
export function followFeature({ sheet }: PageContext): Feature<'follow'> {
  return {
    sheets: {
      follow: { title: 'Follow and colour', load: () => import('./follow-sheet.ts') },
    },
    actions: {
      follow: {
        order: 180,
        label: 'Follow and colour',
        keys: ['Shift+f'],
        run: () => sheet.open('follow'),
      },
    },
    menu: () => ({
      world: [{ icon: 'follow', label: 'Follow and colour', run: () => sheet.open('follow') }],
    }),
  };
}
