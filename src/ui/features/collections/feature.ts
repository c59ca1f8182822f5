import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    collections: { sheets: 'collections'; actions: never };
  }
}

/** Whole zips and folders of patterns. Its door is in Patterns. */
export function collectionsFeature(): Feature<'collections'> {
  return {
    sheets: { collections: { title: 'Collections', load: () => import('./collections-sheet.ts') } },
    actions: {},
  };
}
