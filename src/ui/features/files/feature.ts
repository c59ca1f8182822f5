import type { App } from '../../shared/app.ts';
import type { Feature } from '../../shared/feature.ts';
import { acceptPatterns } from './incoming-patterns.ts';
import { pasteFromClipboard, pickFile } from './open.ts';
import type { PatternQuestion } from './pattern-question.ts';
import { copyPattern, saveFile } from './save-file.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    files: { sheets: 'choosePattern' | 'save'; actions: 'open' | 'save' | 'copy' };
  }
  interface SheetInputs {
    choosePattern: PatternQuestion;
  }
}

const canPaste = (): boolean => isSecureContext && 'readText' in navigator.clipboard;

/** Patterns that come in and go out, as files or as text. */
export function filesFeature(app: App): Feature<'files'> {
  const open = (): void => pickFile(app);
  const copy = (): unknown => copyPattern(app);
  return {
    sheets: {
      choosePattern: { title: 'Choose a pattern', load: () => import('./choose-pattern-sheet.ts') },
      save: { title: 'Save a file', load: () => import('./save-sheet.ts') },
    },
    actions: {
      open: { order: 290, label: 'Open a file', keys: ['Mod+o'], run: open },
      save: { order: 300, label: 'Save as RLE', keys: ['Mod+s'], run: () => saveFile(app, 'rle') },
      copy: { order: 310, label: 'Copy as RLE', keys: ['Mod+c'], run: copy },
    },
    menu: () => ({
      files: [
        { icon: 'open', label: 'Open a file', run: open },
        { icon: 'save', label: 'Save a file', run: () => app.sheet.open('save') },
        { icon: 'copy', label: 'Copy as RLE', run: copy },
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
