import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    rule: { sheets: 'rule'; actions: never };
  }
}

/** Changing the world's rule. */
export function ruleFeature({ sheet }: PageContext): Feature<'rule'> {
  return {
    sheets: {
      rule: { title: 'Rule', shape: 'form', load: () => import('./rule-sheet.ts') },
    },
    actions: {},
    menu: ({ capabilities, rule }) => ({
      world: [
        capabilities.reshape && {
          icon: 'rule',
          label: 'Rule',
          detail: nameOfRule(rule) ?? rule,
          run: () => sheet.open('rule'),
        },
      ],
    }),
  };
}
