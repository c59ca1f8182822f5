import { readClipboard } from '../../shared/clipboard.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { chooseFiles } from '../../shared/file-picker.ts';
import type { Source } from './source.ts';

/** A system may launch the app once for each file, and each must wait for the one before. */
let queue: Promise<unknown> = Promise.resolve();

/** Opens patterns, links and files of worlds. A bad one leaves the world as it was. */
export function openAll(app: ModeContext, sources: readonly Source[]): Promise<unknown> {
  app.sheet.close();
  const open = async (): Promise<void> =>
    (await import('./open-sources.ts')).openSources(app, sources, () => pickFile(app));
  return (queue = queue.then(() => app.notices.attempt('Could not open that', open)));
}

export function pickFile(app: ModeContext): void {
  chooseFiles((files) => openAll(app, files));
}

export function pasteFromClipboard(app: ModeContext): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt('Could not paste', async () => openAll(app, [await readClipboard()]));
}
