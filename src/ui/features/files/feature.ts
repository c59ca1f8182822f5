import type { ModeContext, PageContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { copyPattern } from './copy-pattern.ts';
import { acceptPatterns } from './incoming-patterns.ts';
import { pasteFromClipboard, pickFile } from './open.ts';
import type { PatternQuestion } from './pattern-question.ts';
import type { RuleQuestion } from './rule-question.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    files: { sheets: 'choosePattern' | 'missingRule' | 'save'; actions: 'open' | 'save' | 'copy' };
  }
  interface SheetInputs {
    choosePattern: PatternQuestion;
    missingRule: RuleQuestion;
  }
}

const canPaste = (): boolean => isSecureContext && 'readText' in navigator.clipboard;

/** Patterns that come in and go out, as files or as text. */
export function filesFeature(app: ModeContext): Feature<'files'> {
  const open = (): void => pickFile(app);
  const copy = (): unknown => copyPattern(app);
  return {
    sheets: {
      choosePattern: { title: 'Choose a pattern', load: () => import('./choose-pattern-sheet.ts') },
      missingRule: {
        title: 'A rule is needed',
        shape: 'form',
        load: () => import('./missing-rule-sheet.ts'),
      },
      save: { title: 'Save a file', load: () => import('./save-sheet.ts') },
    },
    actions: {
      open: { order: 290, label: 'Open a file', keys: ['Mod+o'], run: open },
      save: { order: 300, label: 'Save as RLE', keys: ['Mod+s'], run: () => saveAsRle(app) },
      copy: { order: 310, label: 'Copy as RLE', keys: ['Mod+c'], run: copy },
    },
    menu: () => ({
      worlds: [
        { icon: 'open', label: 'Open a file', run: open },
        canPaste() && {
          icon: 'paste',
          label: 'Paste a pattern',
          run: () => pasteFromClipboard(app),
        },
      ],
    }),
    start: () => acceptPatterns(app),
  };
}

function saveAsRle(app: PageContext): Promise<boolean> {
  return app.notices.attempt('Could not load “Save a file”', async () =>
    (await import('./save-file.ts')).saveFile(app, 'rle'),
  );
}
