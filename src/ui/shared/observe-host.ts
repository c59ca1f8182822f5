import type { ReactiveElement } from 'lit';

/** Has an observer watch a component for as long as that is in the page. */
export function observeHost(
  host: ReactiveElement,
  observer: ResizeObserver | IntersectionObserver,
): void {
  host.addController({
    hostConnected: () => observer.observe(host),
    hostDisconnected: () => observer.disconnect(),
  });
}
