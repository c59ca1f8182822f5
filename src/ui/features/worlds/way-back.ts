import { onChange } from '../../../core/signals.ts';
import type { LeftWorld } from '../../../worker/protocol.ts';
import type { ModeContext } from '../../shared/contexts.ts';

const OFFERED_FOR_MS = 8000;

/** When another world is opened, offers the way back, until the user takes to the new one. */
export function offerWayBack(
  app: ModeContext,
  { id, name = 'Your last world', saved }: LeftWorld,
): void {
  const { notices } = app;
  const { bridge } = app.board;
  const goBack = async (): Promise<void> =>
    app.board.showWorld((await bridge.call('openWorld', id)).view);
  const offer = { label: 'Go back', run: () => void notices.attempt('Could not go back', goBack) };
  if (!saved) {
    const text = `${name} could not be saved. It is in My worlds only until this page is closed.`;
    return notices.warn(text, offer, 'world');
  }

  notices.ask(`${name} is in My worlds.`, offer);
  const notice = notices.shown.value.at(-1)!;
  const timer = setTimeout(withdraw, OFFERED_FOR_MS);
  const endings = [
    bridge.on('status', ({ canUndo, running }) => (canUndo || running) && withdraw()),
    // A tool's bar needs the room.
    onChange(app.board.toolName, (name) => name === 'draw' && withdraw()),
    onChange(app.mode, (mode) => mode && !mode.isScene && withdraw()),
  ];
  function withdraw(): void {
    clearTimeout(timer);
    for (const ending of endings) ending();
    notices.dismiss(notice);
  }
}
