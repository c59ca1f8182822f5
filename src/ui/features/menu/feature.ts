import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    menu: { sheets: 'menu' | 'shortcuts'; actions: 'menu' | 'shortcuts' };
  }
}

/** The menu and the list of shortcuts, which show what the other features declare. */
export function menuFeature({ sheet }: PageContext): Feature<'menu'> {
  return {
    sheets: {
      menu: { title: 'Petri', shape: 'wide', load: () => import('./menu-sheet.ts') },
      shortcuts: { title: 'Shortcuts', shape: 'wide', load: () => import('./shortcuts-sheet.ts') },
    },
    actions: {
      menu: { order: 320, label: 'Menu', keys: ['m'], run: () => sheet.open('menu') },
      shortcuts: {
        order: 330,
        label: 'Shortcuts',
        keys: ['?'],
        run: () => sheet.open('shortcuts'),
      },
    },
    menu: () => ({
      app: [
        {
          icon: 'keys',
          label: 'Shortcuts',
          detail: 'Gestures and keys',
          run: () => sheet.open('shortcuts'),
        },
      ],
    }),
  };
}
