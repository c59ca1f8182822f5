import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    puzzle: { sheets: 'puzzle'; actions: never };
  }
  interface SheetInputs {
    /** A day. Anything else stands for today. */
    puzzle: string;
  }
}

/** The daily puzzle. Its door is in the sheet Games, and each day's has a link. */
export function puzzleFeature({ sheet }: PageContext): Feature<'puzzle'> {
  return {
    sheets: {
      puzzle: { title: 'Daily puzzle', shape: 'screen', load: () => import('./puzzle-sheet.ts') },
    },
    actions: {},
    start() {
      const day = new URLSearchParams(location.search).get('puzzle');
      if (day !== null) sheet.open('puzzle', day);
    },
  };
}
