import { closeSheetsOnBack } from './ui/address-bar.ts';
import { App } from './ui/app.ts';
import { acceptPatterns } from './ui/arrivals.ts';
import { Shell } from './ui/components/shell.ts';
import { followLaunchShortcut, followRoomLink } from './ui/launch-links.ts';
import { launch } from './ui/lifecycle.ts';
import { standBy } from './ui/understanding/standby.ts';
import { keepScreenAwake } from './ui/wake-lock.ts';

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
  keepScreenAwake(app);

  const kept = await app.notices.attempt('Petri will not work offline', async () =>
    (await import('./ui/installing/start.ts')).keepOnDevice(app),
  );
  if (!kept) app.installer.offline.set('unavailable');
}

void main();
