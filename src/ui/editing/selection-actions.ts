import type { Selection } from '../../input/editing/selection.ts';
import type { Workbench } from '../../input/editing/workbench.ts';
import type { App } from '../app.ts';
import type { BarButton } from '../mode.ts';
import { copyPiece, pasteAsStamp, patternOfPiece } from './copy-and-paste.ts';
import { stampToSave } from './stamp-to-save.ts';

export interface Selected {
  readonly app: App;
  readonly bench: Workbench;
  readonly selection: Selection;
}

interface SelectionAction extends Omit<BarButton, 'run'> {
  run(selected: Selected): unknown;
}

/** The buttons for a selection, after Turn and Flip and before Done. */
export const SELECTION_ACTIONS: readonly SelectionAction[] = [
  { label: 'Erase', icon: 'erase', keys: ['Delete', 'Backspace', 'c'], run: erase },
  { label: 'Fill', icon: 'scatter', keys: ['r'], run: fill },
  { label: 'Keep', icon: 'keep', keys: ['k'], run: keep },
  { label: 'Cut', icon: 'cut', keys: ['Mod+x'], run: cut },
  { label: 'Copy', icon: 'copy', keys: ['Mod+c'], run: copy },
  { label: 'Paste', icon: 'paste', run: ({ app }) => pasteAsStamp(app) },
  { label: 'Identify', icon: 'identify', keys: ['i'], run: identify },
];

function erase({ bench, selection }: Selected): void {
  bench.perform(() => selection.erase());
}

function fill({ app, bench, selection }: Selected): void {
  const { density } = app.settings.preferences.value;
  bench.perform(() => selection.fill(density, Math.random, app.symmetry.value?.kind));
}

function keep({ app, selection }: Selected): unknown {
  return app.notices.attempt('Could not make a stamp', async () => {
    stampToSave.set(patternOfPiece(app, await selection.piece()));
    app.sheet.set('saveStamp');
  });
}

/** The cells go only once the clipboard has them. */
async function cut({ app, bench, selection }: Selected): Promise<void> {
  const copied = await app.notices.attempt('Could not cut', () =>
    copyPiece(app, selection.piece()),
  );
  if (copied) bench.perform(() => selection.lift());
}

function copy({ app, selection }: Selected): unknown {
  return app.notices.attempt('Could not copy', async () => {
    await copyPiece(app, selection.piece());
    app.notices.tell('Copied as RLE.');
  });
}

function identify({ app, selection }: Selected): unknown {
  return app.notices.attempt('Could not identify it', async () => {
    const { cells } = await selection.piece();
    (await import('../understanding/identifying.ts')).identifyCells(app, cells);
  });
}
