import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    menu: { sheets: 'menu' | 'shortcuts' | 'settings'; actions: 'menu' | 'shortcuts' };
  }
}

/** The menu and the list of shortcuts, which show what the other features declare; and Settings. */
export function menuFeature({ sheet }: PageContext): Feature<'menu'> {
  return {
    sheets: {
      menu: { title: 'Petri', shape: 'wide', load: () => import('./menu-sheet.ts') },
      shortcuts: { title: 'Shortcuts', shape: 'wide', load: () => import('./shortcuts-sheet.ts') },
      settings: { title: 'Settings', load: () => import('./settings-sheet.ts') },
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
          detail: 'Gestures, keys',
          run: () => sheet.open('shortcuts'),
        },
        {
          icon: 'settings',
          label: 'Settings',
          detail: 'Theme, engine',
          run: () => sheet.open('settings'),
        },
      ],
    }),
  };
}
