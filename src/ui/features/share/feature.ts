import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    share: { sheets: 'share' | 'picture' | 'embed'; actions: 'share' };
  }
}

/** The one door by which a world goes out: as a link, a file, text or a picture. */
export function shareFeature({ sheet }: PageContext): Feature<'share'> {
  return {
    sheets: {
      share: { title: 'Share', shape: 'wide', load: () => import('./share-sheet.ts') },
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
    menu: () => ({
      world: [
        {
          icon: 'share',
          label: 'Share',
          detail: 'Link, file, picture',
          run: () => sheet.open('share'),
        },
      ],
    }),
  };
}
