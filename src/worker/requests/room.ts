import { PetriError } from '../../core/errors.ts';
import { liveCellsOf } from '../../core/rules/convert-cells.ts';
import type { RemoteWorld } from '../../rooms/remote-world.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { AppEmit } from '../protocol.ts';
import type { WorldSession } from '../world-session.ts';
import type { RoomRequests } from './requests.ts';

export function roomHandlers(
  session: WorldSession,
  frameLoop: FrameLoop,
  emit: AppEmit,
): Handlers<RoomRequests> {
  let joined: { readonly id: string; readonly world: RemoteWorld } | undefined;
  /** Of several joins under way, only the last may take the board. */
  let lastJoin = 0;

  /** @param id is the room that was meant, which the user may have left since. */
  function room(id = joined?.id): RemoteWorld {
    if (joined?.world === frameLoop.world && joined.id === id) return joined.world;
    throw new PetriError('you are not in that room');
  }

  return {
    async joinRoom(address, identity) {
      const [join, before] = [++lastJoin, frameLoop.world];
      const { joinRoom, reportOn } = await import('../join-room.ts');
      const world = await joinRoom(address, identity);
      if (join !== lastJoin || frameLoop.world !== before) {
        world.leave();
        return false;
      }
      joined = { id: address.id, world };
      frameLoop.show(world);
      reportOn(world, address, emit);
      return true;
    },
    stopJoining: () => void lastJoin++,
    leaveRoom: () => session.show(),
    applyInRoom: (command, id) => room(id).apply(command),
    reintroduce: (identity) => room().roomClient.reintroduce(identity),
    keepRoomAsWorld: () => session.open(room().pattern()),
    outlineOwnWorld() {
      const { rule, topology } = session.world;
      return { rule: rule.notation, topology, bounds: session.world.bounds() };
    },
    ownCellsIn: (box) => {
      const { world } = session;
      return liveCellsOf({ rule: world.rule, cells: world.cellsIn(box) });
    },
  };
}
