import { isInTextField } from '../input/keys.ts';
import { showAddress } from './address-bar.ts';
import type { App } from './app.ts';
import { openLink, openPattern } from './opening.ts';

interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** Where `public/share-target.js` leaves what another app has shared. */
const SHARED_CACHE = 'petri-shared';

/** Takes patterns that are dropped, pasted, opened with the installed app, or shared to it. */
export function acceptPatterns(app: App): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    if (isInTextField(event) && !(file && event.type === 'drop')) return;
    event.preventDefault();
    const source = file ?? data?.getData('text/plain');
    if (!source) return;
    // With a selection or a stamp in hand, a paste is meant for this world.
    if (app.mode.value && event.type === 'paste') void pasteHere(app, source);
    else void openPattern(app, source);
  };
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());

  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files: [handle] }) => {
    if (!handle) return;
    void app.notices.attempt(`Could not open ${handle.name}`, async () =>
      openPattern(app, await handle.getFile()),
    );
  });

  acceptLink(app);
  addEventListener('hashchange', () => acceptLink(app));

  if (location.search === '?shared') {
    showAddress(location.pathname);
    void app.notices.attempt('Could not open what was shared', () => openShared(app));
  }
}

function pasteHere(app: App, source: File | string): Promise<boolean> {
  app.sheet.set(undefined);
  return app.notices.attempt('Could not paste', async () =>
    (await import('./editing/copy-and-paste.ts')).pasteAsStamp(app, source),
  );
}

/** The fragment is dropped, or a reload would open it again in place of what it has become. */
function acceptLink(app: App): void {
  const fragment = location.hash;
  if (!fragment.startsWith('#world=')) return;
  showAddress(location.pathname + location.search);
  void openLink(app, fragment);
}

async function openShared(app: App): Promise<void> {
  const shared = await (await caches.open(SHARED_CACHE)).match('shared');
  if (!shared) throw new Error('it did not arrive');
  const name = decodeURIComponent(shared.headers.get('file-name') ?? '');
  const source = name ? new File([await shared.blob()], name) : await shared.text();
  await caches.delete(SHARED_CACHE);
  await openPattern(app, source);
}
