import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    share: { sheets: 'share' | 'picture' | 'embed'; actions: 'share' };
  }
}

/** Links to a world, and pictures of it. */
export function shareFeature({ sheet }: PageContext): Feature<'share'> {
  return {
    sheets: {
      share: { title: 'Share', shape: 'form', load: () => import('./share-sheet.ts') },
      embed: { title: 'Embed', shape: 'form', load: () => import('./embed-sheet.ts') },
      picture: {
        title: 'Export a picture',
        shape: 'form',
        load: () => import('./picture-sheet.ts'),
      },
    },
    actions: {
      share: { order: 280, label: 'Share', keys: ['Shift+s'], run: () => sheet.open('share') },
    },
    menu: () => ({ places: [{ icon: 'share', label: 'Share', run: () => sheet.open('share') }] }),
  };
}
