import { signal } from '@preact/signals-core';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** How this browser installs Petri, or why it does not. */
export type InstallRoute = 'installed' | 'offered' | 'insecure' | 'ios' | 'mac' | 'browserMenu';

/** Whether this browser has every file of Petri. What was `interrupted` is tried again. */
export type OfflineState = 'downloading' | 'interrupted' | 'ready' | 'unavailable';

class Installer {
  readonly route = signal(routeWithoutOffer());
  readonly offline = signal<OfflineState>('downloading');
  private offer?: InstallPrompt;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer = event as InstallPrompt;
      this.route.value = 'offered';
    });
    addEventListener('appinstalled', () => (this.route.value = 'installed'));
  }

  /** An offer can be taken up only once. */
  async accept(): Promise<void> {
    this.route.value = 'browserMenu';
    await this.offer?.prompt();
  }
}

/** Made as the page loads, since the browser makes its offer only once. */
export const installer = new Installer();

function routeWithoutOffer(): InstallRoute {
  if (matchMedia('(display-mode: standalone)').matches) return 'installed';
  if (!isSecureContext) return 'insecure';
  return applePlatform() ?? 'browserMenu';
}

/** Where an installed app has a storage of its own, and so starts without the browser's worlds. */
export function applePlatform(): 'ios' | 'mac' | undefined {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (/iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0) return 'ios';
  return /Macintosh.*Version\/.*Safari/.test(userAgent) ? 'mac' : undefined;
}
