import { showAddress } from '../../shared/address-bar.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { isHandLink } from './is-hand-link.ts';
import { openLink } from './open-link.ts';
import { openAll } from './open.ts';
import { takeSources } from './source.ts';

interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** Takes patterns that are dropped, pasted, opened with the installed app, or shared to it. */
export function acceptPatterns(app: ModeContext): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const sources = takeSources(event, data);
    if (!sources) return;
    // These can be had only while the event lasts.
    const entries = [...data!.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some((entry) => entry.isDirectory)) return void openAll(app, sources);
    void app.notices.attempt('Could not add the folder', async () =>
      (await import('../collections/incoming.ts')).addDropped(app, entries, (rules) =>
        openAll(app, rules),
      ),
    );
  };
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());

  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void openLaunched(app, files);
  });

  acceptLink(app);
  addEventListener('hashchange', () => acceptLink(app));

  if (location.search === '?shared') {
    showAddress(location.pathname);
    void app.notices.attempt('Could not open what was shared', async () =>
      (await import('./open-shared.ts')).openShared(app),
    );
  }
}

/** A file that has gone since the launch does not keep the others from opening. */
async function openLaunched(
  app: ModeContext,
  handles: readonly FileSystemFileHandle[],
): Promise<void> {
  const files = handles.map((handle) => handle.getFile());
  const results = await Promise.allSettled(files);
  await openAll(
    app,
    results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
  );
  for (const [index, { name }] of handles.entries()) {
    await app.notices.attempt(`Could not open ${name}`, () => files[index]!);
  }
}

/** The link is dropped, or a reload would open it again in place of what it has become. */
function acceptLink(app: ModeContext): void {
  const { hash, href, search, pathname } = location;
  if (hash.startsWith('#world=')) {
    showAddress(pathname + search);
    void openLink(app, hash);
  } else if (isHandLink(search + hash)) {
    showAddress(pathname);
    void openAll(app, [href]);
  }
}
