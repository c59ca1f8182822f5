import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import type { DuelChoice } from './match.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    duel: { sheets: 'duel'; actions: never };
  }
  interface SheetInputs {
    duel: DuelChoice;
  }
}

/** Life for two players. Its door is in the sheet Games, and a room's link may also lead to it. */
export function duelFeature({ sheet }: PageContext): Feature<'duel'> {
  return {
    sheets: { duel: { title: 'Duel', shape: 'screen', load: () => import('./duel-sheet.ts') } },
    actions: {},
    start() {
      const opponent = new URLSearchParams(location.search).get('duel');
      if (opponent) sheet.open('duel', { opponent });
    },
  };
}
