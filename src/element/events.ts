import { onChange } from '../core/signals.ts';
import type { WorldStatus } from '../world/world.ts';
import type { Viewer } from './viewer.ts';

/** Tells the page what becomes of a pattern. Like those of a video, these events do not bubble. */
export function dispatchEventsOf({ board, error, note }: Viewer, element: EventTarget): void {
  // Outside of any signal's effect, which a listener could otherwise disturb.
  const dispatch = (event: Event): void => queueMicrotask(() => element.dispatchEvent(event));
  onChange(board.ready, (ready) => ready && dispatch(new Event('ready')));
  onChange(error, (message) => dispatch(new ErrorEvent('error', { message })));
  onChange(note, (detail) => detail && dispatch(new CustomEvent('warning', { detail })));

  let last: WorldStatus | undefined;
  board.bridge.on('status', (status) => {
    const before = last ?? { ...status, running: false };
    last = status;
    if (status.running !== before.running) dispatch(new Event(status.running ? 'play' : 'pause'));
    const counts = ['generation', 'population', 'edition'] as const;
    if (counts.some((key) => status[key] !== before[key])) dispatch(new Event('change'));
  });
}
