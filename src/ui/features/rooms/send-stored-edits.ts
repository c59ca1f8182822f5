// Sends the edits that earlier visits left, whichever world is on the board.

import { counted, grouped } from '../../../core/phrases.ts';
import { socketUrlOf } from '../../../rooms/address.ts';
import { deliver } from '../../../rooms/delivery.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { identityIn } from './identity.ts';
import { titleOf } from './known-rooms.ts';
import { offerToSalvage } from './salvage.ts';
import { SITE, untilRetry } from './server.ts';
import { storeBacklog, storedBacklogs, storeDraft, type StoredBacklog } from './unsent-store.ts';

/** One round at a time, so that edits arrive in their order. */
let turn: Promise<unknown> = Promise.resolve();
let retrying = false;

/** Says whether all have been dealt with. Without a room, it sends those for every room. */
export function sendStoredEdits(app: ModeContext, room?: string): Promise<boolean> {
  const round = turn.then(async () => {
    const waiting = new Set<string>();
    for (const backlog of storedBacklogs()) {
      if ((room && backlog.room !== room) || waiting.has(backlog.room)) continue;
      await send(app, backlog).catch(() => waiting.add(backlog.room));
    }
    return waiting.size === 0;
  });
  turn = round;
  return round;
}

/** Tries until nothing is left. */
export function sendInBackground(app: ModeContext): void {
  void sendStoredEdits(app).then(async (done) => {
    if (done) return;
    app.notices.tell('Your edits to a room are kept, and will be sent when it can be reached.');
    if (retrying) return;
    retrying = true;
    let failures = 0;
    do await untilRetry(failures++);
    while (!(await sendStoredEdits(app)));
    retrying = false;
  });
}

async function send(app: ModeContext, backlog: StoredBacklog): Promise<void> {
  const { room, client } = backlog;
  const dial = (): WebSocket => new WebSocket(socketUrlOf({ site: SITE, id: room }));
  let { edits } = backlog;
  let obstacle = '';
  const { confirmed, offBoard, gone } = await deliver(dial, identityIn(room), backlog, {
    returned(paint, reason) {
      const { counter } = edits.find((edit) => edit.paint === paint)!;
      storeDraft(room, `${client}.${counter}`, paint);
      obstacle = reason;
    },
    remaining(left) {
      storeBacklog(edits, { ...left, room });
      edits = left.edits;
    },
  });

  const { notices } = app;
  const title = titleOf(room);
  if (gone) return void offerToSalvage(app, room);
  if (confirmed > 0) notices.tell(`Sent ${counted(confirmed, 'kept edit')} to ${title}.`);
  if (obstacle) notices.warn(`An edit to ${title} is kept as a draft there: ${obstacle}.`);
  if (offBoard > 0) {
    notices.warn(
      `The board of ${title} has shrunk, and ${grouped(offBoard)} of your cells lay off it.`,
    );
  }
}
