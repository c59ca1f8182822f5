// The engines of every rule that is not Life-like. Each family loads when a rule first needs it.

import type { Rule } from '../core/rules/rule.ts';
import type { Family } from './family.ts';

export const FAMILIES: Record<Rule['kind'], () => Promise<Family>> = {
  'life-like': async () => ({ load: async ({ lifeLike }) => lifeLike }),
  table: () => import('./table/family.ts'),
  history: () => import('./history/family.ts'),
  'larger-than-life': () => import('./larger-than-life/family.ts'),
};
