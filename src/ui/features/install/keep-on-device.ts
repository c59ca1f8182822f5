import type { PageContext } from '../../shared/contexts.ts';
import { offerImport } from './import-offer.ts';
import { installer } from './installer.ts';
import { prepareForOffline } from './offline.ts';
import { askForPersistence } from './persistence.ts';

/** Keeps Petri and its worlds on this device, as far as the browser allows. */
export async function keepOnDevice(app: PageContext): Promise<void> {
  offerImport(app);
  askForPersistence(app);
  // Plain HTTP has no service worker, and nor has the development server.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) await prepareForOffline(app);
  else installer.offline.value = 'unavailable';
}
