import type { App } from '../app.ts';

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
