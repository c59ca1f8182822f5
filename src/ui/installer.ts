import { Observable } from '../core/observable.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** How this browser installs Petri, or why it does not. */
export type InstallRoute = 'installed' | 'offered' | 'insecure' | 'ios' | 'browserMenu';

export class Installer {
  readonly route = new Observable(routeWithoutOffer());
  private offer?: InstallPrompt;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer = event as InstallPrompt;
      this.route.set('offered');
    });
    addEventListener('appinstalled', () => this.route.set('installed'));
  }

  /** An offer can be taken up only once. */
  async accept(): Promise<void> {
    this.route.set('browserMenu');
    await this.offer?.prompt();
  }
}

function routeWithoutOffer(): InstallRoute {
  if (matchMedia('(display-mode: standalone)').matches) return 'installed';
  if (!isSecureContext) return 'insecure';
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return ios ? 'ios' : 'browserMenu';
}
