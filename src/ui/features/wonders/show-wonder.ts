import { LOOKS } from '../../../render/looks.ts';
import type { Wonder } from '../../../wonders/wonder.ts';
import { wonderWithId } from '../../../wonders/wonders.ts';
import { closeOnBack, showAddress } from '../../shared/address-bar.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';
import { playUnlessStill } from '../../shared/run-at.ts';
import { generationLeftAt, keepInAddress } from './address.ts';
import { Guide } from './guide.ts';
import { WonderCard } from './wonder-card.ts';
import { wonderMode } from './wonder-mode.ts';

/** Puts a wonder on the board and starts it. The world before it waits in My worlds. */
export async function showWonder(app: ModeContext, wonder: Wonder, generation = 0): Promise<void> {
  const { board } = app;
  await board.bridge.call('openWonder', wonder.id, generation);
  app.settings.sceneLook.value = LOOKS[wonder.look];
  const guide = new Guide(app, wonder);
  const { signal } = guide.lifetime;
  app.settings.sceneEngine.value = wonder.engine;
  signal.addEventListener('abort', () => (app.settings.sceneEngine.value = undefined));
  const open = (other: Wonder): Promise<void> => showWonder(app, other);
  const card = Object.assign(new WonderCard(), { app, guide, open });
  keepInAddress(guide, board);

  // Draw, a stamp or Identify take the card's place for a while, and then it comes back.
  const showCard = (): void => {
    if (signal.aborted || app.mode.value || board.toolName.value !== 'move') return;
    app.enter(wonderMode(guide, board, card));
  };
  const showCardSoon = (): void => queueMicrotask(showCard);
  listen(app.mode, signal, showCardSoon);
  listen(board.toolName, signal, showCardSoon);
  signal.addEventListener('abort', () => app.mode.value?.card === card && app.enter(undefined));

  app.sheet.close();
  closeOnBack(signal, () => guide.close());
  app.enter(undefined);
  board.toolName.value = 'move';
  showCard();
  await app.showChosenWorld(guide.camera.aim());
  await card.updateComplete;
  if (signal.aborted) return;
  guide.camera.start(card);
  card.focus();
  if (!guide.isAtEnd) await playUnlessStill(board);
}

export async function showLinkedWonder(app: ModeContext, id: string): Promise<void> {
  // A link that names no wonder should say so only once.
  showAddress(location.pathname);
  await showWonder(app, wonderWithId(id), generationLeftAt(id));
}
