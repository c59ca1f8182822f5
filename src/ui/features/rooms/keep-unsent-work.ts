// Stores the work of the room that is on the board as it is made, so no way out can lose it.

import { grouped } from '../../../core/phrases.ts';
import { onChange } from '../../../core/signals.ts';
import { isGone, type UnsentWork } from '../../../rooms/room-status.ts';
import { countOffBoard } from '../../../rooms/spans.ts';
import type { BoardContext, ModeContext } from '../../shared/contexts.ts';
import { applyInRoom } from './commands.ts';
import { titleOf } from './known-rooms.ts';
import { offerToSalvage } from './salvage.ts';
import { sendInBackground } from './send-stored-edits.ts';
import { currentRoom } from './state.ts';
import {
  draftKey,
  editKey,
  isUnsentAtRisk,
  presentWork,
  storeBacklog,
  storedDrafts,
  storeDraft,
} from './unsent-store.ts';

const AT_RISK =
  'This browser will not store your unsent edits. They last only while Petri is open.';

let started = false;
let warned = false;

/** Call it before joining a room. Later calls do nothing. */
export function keepUnsentWork(app: ModeContext): void {
  if (started) return;
  started = true;
  app.board.bridge.on('unsent', (next) => store(app, next));
  app.board.bridge.on('switched', () => leaveBehind(app));
  onChange(currentRoom, () => warnIfAtRisk(app));
  addEventListener(
    'storage',
    ({ key, newValue }) => newValue === null && yieldToOtherTab(app, key),
  );
  addEventListener('beforeunload', (event) => isUnsentAtRisk() && event.preventDefault());
}

/** Puts the drafts that were kept for a room back on its board. */
export async function restoreDrafts(app: BoardContext, room: string): Promise<void> {
  const drafts = storedDrafts(room);
  if (drafts.length === 0) return;
  const cells = drafts.flatMap(({ paint }) => paint.live);
  const lost = countOffBoard(cells, app.board.status.value!.topology);
  for (const { client, paint } of drafts) {
    if (!(await applyInRoom(app, { type: 'draft', paint }, room))) return;
    storeDraft(room, client, undefined);
  }
  if (lost === 0) return;
  const text = `The board has shrunk, and ${grouped(lost)} of your draft’s cells lay off it.`;
  app.notices.warn(text, undefined, 'world');
}

export async function discardDraft(app: BoardContext, room: string): Promise<void> {
  const paint = presentWork.value?.draft;
  if (!(await applyInRoom(app, { type: 'discard' }, room)) || !paint) return;
  const run = (): void => void applyInRoom(app, { type: 'draft', paint }, room);
  app.notices.tell('Draft discarded.', { label: 'Bring it back', run });
}

function store(app: BoardContext, next: UnsentWork): void {
  // An edit may be moving into the draft or out of it, so the removal comes last.
  if (next.draft) storeDraft(next.room, next.client, next.draft);
  storeBacklog(presentWork.value?.edits ?? [], next);
  if (!next.draft) storeDraft(next.room, next.client, undefined);
  presentWork.value = next;
  warnIfAtRisk(app);
}

function warnIfAtRisk({ notices }: BoardContext): void {
  // While connected, an edit is confirmed in a moment.
  const lingers = presentWork.value?.draft || currentRoom.value?.connection.state !== 'connected';
  const atRisk = Boolean(lingers) && isUnsentAtRisk();
  if (atRisk && !warned) notices.warn(AT_RISK, undefined, 'unsent');
  if (!isUnsentAtRisk()) notices.end('unsent');
  warned = atRisk;
}

function leaveBehind(app: ModeContext): void {
  if (!presentWork.value) return;
  const { room, edits, draft } = presentWork.value;
  presentWork.value = undefined;
  if (edits.length > 0) sendInBackground(app);
  else if (isGone(currentRoom.value)) offerToSalvage(app, room);
  else if (draft) app.notices.tell(`Your draft is kept for your next visit to ${titleOf(room)}.`);
}

/** Another tab has sent an edit of this one's or taken over its draft, and must be the only one. */
function yieldToOtherTab(app: BoardContext, key: string | null): void {
  if (!presentWork.value) return;
  const { room, client, edits, draft } = presentWork.value;
  const edit = edits.find(({ counter }) => editKey(client, counter) === key);
  if (edit) void applyInRoom(app, { type: 'withdraw', counter: edit.counter }, room);
  if (!draft || key !== draftKey(client)) return;
  void applyInRoom(app, { type: 'discard' }, room);
  app.notices.warn('Another tab has taken over your draft.', undefined, 'world');
}
