import type { App } from './app.ts';
import { readClipboard } from './clipboard.ts';
import { chooseFile } from './file-picker.ts';

/** Opens a pattern from a file or from text. A bad one leaves the world as it was. */
export function openPattern(app: App, source: File | string): Promise<boolean> {
  // On iOS a link opens in the browser, so pasting is its only way into the installed app.
  const link = typeof source === 'string' && /^\s*http[^\s#]+(#world=\S*)/.exec(source)?.[1];
  if (link) return openLink(app, link);
  const fileName = typeof source === 'string' ? undefined : source.name;
  app.sheet.set(undefined);
  const open = async (): Promise<void> => {
    const { warnings } = await app.bridge.call('read', source, fileName);
    await app.beholdChosen();
    const details = { label: 'Details', run: () => app.sheet.set('about') };
    app.notices.tell(`Opened ${app.status.value?.name ?? 'the pattern'}.`, details);
    app.notices.note(warnings);
  };
  const another = { label: 'Choose a pattern file', run: () => pickFile(app) };
  return app.notices.attempt(`Could not open ${fileName ?? 'that text'}`, open, another);
}

export function pickFile(app: App): void {
  chooseFile((file) => openPattern(app, file));
}

export function pasteFromClipboard(app: App): Promise<boolean> {
  app.sheet.set(undefined);
  return app.notices.attempt('Could not paste', async () =>
    openPattern(app, await readClipboard()),
  );
}

/** Opens the world in a share link's fragment, as a new one of My worlds. */
export function openLink(app: App, fragment: string): Promise<boolean> {
  app.sheet.set(undefined);
  return app.notices.attempt('Could not open the link', async () => {
    const { width, height } = app.clearing();
    const { view } = await app.bridge.call('openLink', fragment, { width, height });
    await app.beholdChosen(view);
    app.notices.tell(`Opened ${app.status.value?.name ?? 'a shared world'}.`);
  });
}
