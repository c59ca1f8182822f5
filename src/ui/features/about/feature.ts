import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    about: { sheets: 'about'; actions: never };
  }
}

/** The facts of the world on the board. */
export function aboutFeature({ sheet }: PageContext): Feature<'about'> {
  return {
    sheets: {
      about: { title: 'About this world', shape: 'form', load: () => import('./about-sheet.ts') },
    },
    actions: {},
    menu: ({ name }) => ({
      world: [{ icon: 'about', label: 'About', detail: name, run: () => sheet.open('about') }],
    }),
  };
}
