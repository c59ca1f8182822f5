// What can be saved from a room that was deleted, or has expired.

import { createPattern, type Pattern } from '../../../core/pattern.ts';
import { ColourBoard } from '../../../engines/colour/colour-board.ts';
import { ROOM_SIDES } from '../../../rooms/limits.ts';
import { BLANK_ROOM, paintOn, parseRoomRule } from '../../../rooms/room.ts';
import { cellsOfBoard } from '../../../rooms/spans.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { myPlayer } from './identity.ts';
import { knownRoom, titleOf } from './known-rooms.ts';
import { forgetUnsent, presentWork, unsentIn } from './unsent-store.ts';

/** Opens the board as the player sees it, with any draft, as one of their own worlds. */
export function keepBoard(app: ModeContext, room: string): Promise<boolean> {
  // It goes with the board, so leaving has nothing to send or to offer.
  presentWork.value = undefined;
  return keep(app, room, () => app.board.bridge.call('keepRoomAsWorld'));
}

/** Offers a world of the cells that never reached a room, and says whether there are any. */
export function offerToSalvage(app: ModeContext, room: string): boolean {
  if (!unsentIn(room).some(({ live }) => live.length > 0)) return false;
  const run = (): void =>
    void keep(app, room, () => app.board.bridge.call('open', unsentPattern(room)));
  app.notices.warn(`Some of your cells never reached ${titleOf(room)}, which is gone.`, {
    label: 'Keep them as a world',
    run,
  });
  return true;
}

function keep(app: ModeContext, room: string, open: () => Promise<void>): Promise<boolean> {
  app.enter(undefined);
  return app.notices.attempt('Could not keep it', async () => {
    await open();
    await app.showChosenWorld();
    if (!(await app.board.bridge.call('save'))) return;
    forgetUnsent(room);
    app.notices.tell('Kept in My worlds.');
  });
}

function unsentPattern(room: string): Pattern {
  const { name, rule = BLANK_ROOM.rule } = knownRoom(room);
  const board = new ColourBoard(ROOM_SIDES.most, ROOM_SIDES.most);
  const { colour } = myPlayer();
  for (const paint of unsentIn(room)) paintOn(board, paint, colour);
  return createPattern({ name, rule: parseRoomRule(rule), cells: cellsOfBoard(board) });
}
