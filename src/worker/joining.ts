import { socketUrlOf, type RoomAddress } from '../rooms/address.ts';
import { RemoteWorld } from '../rooms/remote-world.ts';
import type { RoomStatus } from '../rooms/room-status.ts';
import { Visit, type Identity } from '../rooms/visit.ts';
import type { Emit } from './protocol.ts';

/** Gives a room's world once it has arrived, and from then on keeps the page informed. */
export async function joinRoom(
  address: RoomAddress,
  identity: Identity,
  emit: Emit,
): Promise<RemoteWorld> {
  const visit = new Visit(() => new WebSocket(socketUrlOf(address)), identity);
  await visit.arrival();
  const world = new RemoteWorld(visit);

  let reported = '';
  const report = (): void => {
    const status = statusOf(world, address);
    const spelled = JSON.stringify(status);
    if (spelled !== reported) emit('room', status);
    reported = spelled;
  };
  world.changes.subscribe(report);
  report();
  visit.news.subscribe(({ refusal }) => {
    if (refusal) emit('trouble', `Nothing was changed: ${refusal}.`);
  });
  return world;
}

function statusOf({ visit, pen }: RemoteWorld, address: RoomAddress): RoomStatus {
  const { connection, roster, owner, identity, room, unconfirmed } = visit;
  return {
    address,
    connection,
    roster,
    owner,
    me: identity.player!,
    locked: room!.locked,
    sending: unconfirmed.length > 0,
    draft: pen.drafting ? pen.sketch.size : undefined,
  };
}
