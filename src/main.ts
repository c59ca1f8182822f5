import { standBy } from './ui/features/analysis/lazy-start.ts';
import { acceptPatterns } from './ui/features/files/incoming-patterns.ts';
import { closeSheetsOnBack } from './ui/shell/address-bar.ts';
import { App } from './ui/shell/app.ts';
import { followLaunchShortcut, followRoomLink } from './ui/shell/launch-links.ts';
import { launch } from './ui/shell/lifecycle.ts';
import { Shell } from './ui/shell/shell.ts';
import { keepScreenAwake } from './ui/shell/wake-lock.ts';

async function main(): Promise<void> {
  const app = new App();
  document.body.append(Object.assign(new Shell(), { app }));
  closeSheetsOnBack(app);
  await launch(app);
  document.querySelector('#starting')?.remove();
  acceptPatterns(app);
  followLaunchShortcut(app);

  followRoomLink(app);
  standBy(app);
  keepScreenAwake(app.board);

  const kept = await app.notices.attempt('Petri will not work offline', async () =>
    (await import('./ui/features/install/keep-on-device.ts')).keepOnDevice(app),
  );
  if (!kept) app.installer.offline.value = 'unavailable';
}

void main();
