import type { Pattern } from '../../../core/pattern.ts';
import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    patterns: { sheets: 'library' | 'saveStamp'; actions: 'patterns' };
  }
  interface SheetInputs {
    saveStamp: Pattern;
  }
}

/** The library of patterns, and the user's own stamps. */
export function patternsFeature({ sheet }: PageContext): Feature<'patterns'> {
  return {
    sheets: {
      library: {
        title: 'Patterns',
        shape: 'list',
        linkable: true,
        load: () => import('./library-sheet.ts'),
      },
      saveStamp: { title: 'Keep as a stamp', load: () => import('./save-stamp-sheet.ts') },
    },
    actions: {
      patterns: { order: 90, label: 'Patterns', keys: ['l'], run: () => sheet.open('library') },
    },
    menu: () => ({
      explore: [{ icon: 'patterns', label: 'Patterns', run: () => sheet.open('library') }],
    }),
  };
}
