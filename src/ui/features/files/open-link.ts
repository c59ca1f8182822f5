import type { PageContext } from '../../shared/contexts.ts';
import { playUnlessStill } from '../../shared/run-at.ts';

/** Opens a share link's fragment as a new one of My worlds. */
export function openLink(app: PageContext, link: string): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt('Could not open the link', async () => {
    await showLinkedWorld(app, link);
    app.notices.tell(`Opened ${app.board.status.value?.name ?? 'a shared world'}.`);
  });
}

export async function showLinkedWorld(app: PageContext, link: string): Promise<void> {
  const { width, height } = app.board.visibleArea();
  const { view, speed } = await app.board.bridge.call('openLink', link, { width, height });
  await app.showChosenWorld(view);
  if (speed) await playUnlessStill(app.board);
}
