import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    banner: { sheets: 'banner'; actions: never };
  }
}

/** A machine that prints the user's words in gliders. Its door is in Patterns. */
export function bannerFeature(): Feature<'banner'> {
  return {
    sheets: {
      banner: { title: 'Banner', shape: 'form', load: () => import('./banner-sheet.ts') },
    },
    actions: {},
  };
}
