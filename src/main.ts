import { closeSheetsOnBack } from './ui/address-bar.ts';
import { App } from './ui/app.ts';
import { Shell } from './ui/components/shell.ts';
import { followLaunchShortcut } from './ui/launch-shortcut.ts';
import { launch } from './ui/lifecycle.ts';
import { acceptPatterns } from './ui/opening.ts';
import { standBy } from './ui/understanding/standby.ts';

async function main(): Promise<void> {
  const app = new App();
  document.body.append(Object.assign(new Shell(), { app }));
  closeSheetsOnBack(app);
  await launch(app);
  acceptPatterns(app);
  followLaunchShortcut(app);

  const room = new URLSearchParams(location.search).get('room');
  if (room) {
    void app.notices.attempt('Could not join the room', async () =>
      (await import('./ui/rooms/entering.ts')).enterRoom(app, room),
    );
  }
  standBy(app);

  // Plain HTTP has no service worker, and nor has the development server.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    const { watchForUpdates } = await import('./ui/updates.ts');
    await app.notices.attempt('Petri will not work offline', () => watchForUpdates(app));
  }
}

void main();
