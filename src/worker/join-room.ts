import { socketUrlOf, type RoomAddress } from '../rooms/address.ts';
import { RemoteWorld } from '../rooms/remote-world.ts';
import { RoomClient, UNANSWERED, type PlayerIdentity } from '../rooms/room-client.ts';
import type { RoomStatus } from '../rooms/room-status.ts';
import { scoresOf } from '../rooms/scores.ts';
import type { AppEmit } from './protocol.ts';

/** Gives a room's world once its first snapshot has come. */
export async function joinRoom(
  address: RoomAddress,
  identity: PlayerIdentity,
): Promise<RemoteWorld> {
  const roomClient = new RoomClient(() => new WebSocket(socketUrlOf(address)), identity);
  await roomClient.joined();
  return new RemoteWorld(roomClient);
}

/** Keeps the page informed of a room, and of the work that it must store. */
export function reportOn(world: RemoteWorld, address: RoomAddress, emit: AppEmit): void {
  const reportStatus = statusReporter(world, address, emit);
  world.changes.subscribe(unsentReporter(world, address, emit));
  world.changes.subscribe(reportStatus);
  reportStatus();
  world.roomClient.updates.subscribe(({ returned, refusal, waited }) => {
    if (!returned) return;
    const cause = waited && returned.type === 'paint' ? 'drafted' : 'refused';
    emit('warning', { text: formatReturned(cause, refusal), cause });
  });
}

function statusReporter(world: RemoteWorld, address: RoomAddress, emit: AppEmit): () => void {
  let reported = '';
  return () => {
    const status = statusOf(world, address);
    const json = JSON.stringify(status);
    if (json !== reported) emit('room', status);
    reported = json;
  };
}

function unsentReporter(
  { roomClient, editor }: RemoteWorld,
  { id }: RoomAddress,
  emit: AppEmit,
): () => void {
  let reported = { edits: '', draft: editor.draft };
  return () => {
    const [{ backlog }, { draft }] = [roomClient, editor];
    // This runs at every tick, so it compares no cells.
    const edits = backlog.edits.map(({ counter, sentAt }) => `${counter}@${sentAt}`).join();
    if (edits === reported.edits && draft === reported.draft) return;
    reported = { edits, draft };
    emit('unsent', { ...backlog, room: id, draft });
  };
}

function statusOf(
  { roomClient, editor, spotlight }: RemoteWorld,
  address: RoomAddress,
): RoomStatus {
  const { connection, roster, owner, identity, room, unconfirmed, standing } = roomClient;
  const me = identity.player!;
  return {
    address,
    connection,
    roster,
    owner,
    me,
    locked: room!.locked,
    standing,
    onlyWatches: roomClient.onlyWatches,
    scores: room!.majority ? scoresOf(room!.board, me.colour) : undefined,
    spotlight,
    sending: unconfirmed.length > 0,
    draft: editor.drafting ? editor.pending.size : undefined,
  };
}

function formatReturned(cause: 'drafted' | 'refused', refusal?: string): string {
  if (cause === 'drafted') return `An edit is back in your draft: ${refusal ?? UNANSWERED}.`;
  return refusal
    ? `Nothing was changed: ${refusal}.`
    : `A control was not sent again: ${UNANSWERED}.`;
}
