import { readClipboard } from '../../shared/clipboard.ts';
import { chooseFiles } from '../../shared/file-picker.ts';
import type { App } from '../../shell/app.ts';

/** A file, or pasted or shared text. */
export type Source = File | string;

/** A system may launch the app once for each file, and each must wait for the one before. */
let queue: Promise<unknown> = Promise.resolve();

/** Opens patterns, links and files of worlds. A bad one leaves the world as it was. */
export function openAll(app: App, sources: readonly Source[]): Promise<unknown> {
  app.sheet.value = undefined;
  const open = async (): Promise<void> =>
    (await import('./open-sources.ts')).openSources(app, sources);
  return (queue = queue.then(() => app.notices.attempt('Could not open that', open)));
}

export function pickFile(app: App): void {
  chooseFiles((files) => openAll(app, files));
}

export function pasteFromClipboard(app: App): Promise<boolean> {
  app.sheet.value = undefined;
  return app.notices.attempt('Could not paste', async () => openAll(app, [await readClipboard()]));
}

/** Opens the world in a share link's fragment, as a new one of My worlds. */
export function openLink(app: App, fragment: string): Promise<boolean> {
  app.sheet.value = undefined;
  return app.notices.attempt('Could not open the link', async () => {
    await showLinkedWorld(app, fragment);
    app.notices.tell(`Opened ${app.board.status.value?.name ?? 'a shared world'}.`);
  });
}

export async function showLinkedWorld(app: App, fragment: string): Promise<void> {
  const { width, height } = app.board.visibleArea();
  const { view } = await app.board.bridge.call('openLink', fragment, { width, height });
  await app.showChosenWorld(view);
}
