import { asForumPost } from '../../../formats/forum-post.ts';
import { writePattern } from '../../../formats/write.ts';
import { copyText } from '../../shared/clipboard.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import type { BarButton } from '../../shared/mode.ts';
import { copyPiece, pasteAsStamp, patternOfPiece } from './copy-and-paste.ts';
import { activeSymmetry } from './state.ts';
import type { EditContext } from './tools/edit-context.ts';
import type { Selection } from './tools/selection.ts';

export interface Selected {
  readonly app: ModeContext;
  readonly context: EditContext;
  readonly selection: Selection;
}

interface SelectionAction extends Omit<BarButton, 'run'> {
  run(selected: Selected): unknown;
}

/** The buttons for a selection, after Turn and Flip and before Done. */
export const SELECTION_ACTIONS: readonly SelectionAction[] = [
  { label: 'Erase', icon: 'erase', keys: ['Delete', 'Backspace', 'c'], once: true, run: erase },
  { label: 'Fill', icon: 'scatter', keys: ['r'], run: fill },
  { label: 'Keep', icon: 'keep', keys: ['k'], run: keep },
  { label: 'Cut', icon: 'cut', keys: ['Mod+x'], once: true, run: cut },
  { label: 'Copy', icon: 'copy', keys: ['Mod+c'], run: copy },
  { label: 'Paste', icon: 'paste', run: ({ app }) => pasteAsStamp(app) },
  { label: 'Identify', icon: 'identify', keys: ['i'], run: identify },
];

function erase({ context, selection }: Selected): void {
  context.perform(() => selection.erase());
}

function fill({ app, context, selection }: Selected): void {
  const { density } = app.settings.preferences.value;
  context.perform(() => selection.fill(density, Math.random, activeSymmetry.value?.kind));
}

function keep({ app, selection }: Selected): unknown {
  return app.notices.attempt('Could not make a stamp', async () => {
    app.sheet.open('saveStamp', patternOfPiece(app.board, await selection.piece()));
  });
}

/** The cells go only once the clipboard has them. */
async function cut({ app, context, selection }: Selected): Promise<void> {
  const copied = await app.notices.attempt('Could not cut', () =>
    copyPiece(app.board, selection.piece()),
  );
  if (copied) context.perform(() => selection.lift());
}

function copy({ app, selection }: Selected): unknown {
  return app.notices.attempt('Could not copy', async () => {
    const piece = selection.piece();
    await copyPiece(app.board, piece);
    const forForum = (): unknown =>
      app.notices.attempt('Could not copy', async () => {
        const rle = piece.then((ready) => writePattern(patternOfPiece(app.board, ready), 'rle'));
        await copyText(rle.then(asForumPost));
        app.notices.tell('Copied for a forum.');
      });
    app.notices.tell('Copied as RLE.', { label: 'For a forum', run: forForum });
  });
}

function identify({ app, selection }: Selected): unknown {
  return app.notices.attempt('Could not identify it', async () => {
    const { cells } = await selection.piece();
    (await import('../analysis/identify-mode.ts')).identifyCells(app, cells);
  });
}
