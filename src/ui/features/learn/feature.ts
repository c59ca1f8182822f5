import type { Challenge } from '../../../lessons/challenges.ts';
import type { PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    learn: { sheets: 'learn' | 'tour' | 'challenge'; actions: never };
  }
  interface SheetInputs {
    challenge: Challenge;
  }
}

/** The tour of the four rules, and the challenges. Each has a link: `?tour`, `?challenge=blink`. */
export function learnFeature({ sheet, notices }: PageContext): Feature<'learn'> {
  return {
    sheets: {
      learn: { title: 'Learn', shape: 'form', load: () => import('./learn-sheet.ts') },
      tour: { title: 'The four rules', shape: 'lesson', load: () => import('./tour-sheet.ts') },
      challenge: {
        title: 'Challenge',
        shape: 'lesson',
        load: () => import('./challenge-sheet.ts'),
      },
    },
    actions: {},
    menu: () => ({ explore: [{ icon: 'learn', label: 'Learn', run: () => sheet.open('learn') }] }),
    start() {
      if (!/[?&](challenge|tour)\b/.test(location.search)) return;
      void notices.attempt(
        'Could not open the link',
        async () => (await import('./open-lesson-link.ts')).openLessonLink(sheet),
        { label: 'See all challenges', run: () => sheet.open('learn') },
      );
    },
  };
}
