import { onChange } from '../../../core/signals.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { installer } from './installer.ts';

/** Chromium and Safari may think better of a site that has been used for longer. */
const ASK_AGAIN_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Asks the browser not to clear the saves when the device runs short of space. Firefox passes the
 * question on to the user, so it waits until there is work to keep and no stroke to interrupt.
 */
export function askForPersistence({ board: { status }, settings, sheet }: PageContext): void {
  const ask = (): void => {
    settings.change({ persistenceAskedAt: Date.now() });
    navigator.storage?.persist().catch(() => false);
  };
  const askIfDue = (): void => {
    if (Date.now() - settings.preferences.value.persistenceAskedAt >= ASK_AGAIN_MS) ask();
  };

  let wasRunning = status.value?.running;
  onChange(status, (world) => {
    const playsOwnWork = world?.running && !wasRunning && world.canUndo;
    wasRunning = world?.running;
    if (playsOwnWork) askIfDue();
  });
  onChange(sheet.name, (name) => (name === 'myWorlds' || name === 'saveStamp') && askIfDue());
  // Installing is what earns it in Chromium and Safari, whatever they answered before.
  onChange(installer.route, (route) => route === 'installed' && ask());
  if (installer.route.value === 'installed') askIfDue();
}
