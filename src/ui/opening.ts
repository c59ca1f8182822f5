import { isInTextField } from '../input/keys.ts';
import { showAddress } from './address-bar.ts';
import type { App } from './app.ts';
import { openLink } from './share/open-link.ts';

interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** Where `public/share-target.js` leaves what another app has shared. */
const SHARED_CACHE = 'petri-shared';

/** Opens a pattern from a file or from text. A bad one leaves the world as it was. */
function openPattern(app: App, source: File | string): Promise<boolean> {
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
    if (warnings.length > 0) app.notices.warn(`Note: ${warnings.join('; ')}.`);
  };
  const another = { label: 'Choose a pattern file', run: () => pickFile(app) };
  return app.notices.attempt(`Could not open ${fileName ?? 'that text'}`, open, another);
}

export function pickFile(app: App): void {
  chooseFile((file) => openPattern(app, file));
}

/** It sets no filter: phones grey out files whose type they do not know, `.rle` among them. */
export function chooseFile(use: (file: File) => unknown): void {
  // On iOS, a picker that is not in the document may never report its file.
  document.querySelector('input[type=file]')?.remove();
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  document.body.append(picker);
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}

export function pasteFromClipboard(app: App): Promise<boolean> {
  app.sheet.set(undefined);
  return app.notices.attempt('Could not paste', async () =>
    openPattern(app, await readClipboard()),
  );
}

export async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch (cause) {
    throw new Error('this browser withholds the clipboard; use its own Paste', { cause });
  }
}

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
    (await import('./editing/clipboard.ts')).pasteAsStamp(app, source),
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
