import { crop } from '../../core/crop.ts';
import { PetriError } from '../../core/errors.ts';
import type { RemoteWorld } from '../../rooms/remote-world.ts';
import type { Home } from '../home.ts';
import type { Emit } from '../protocol.ts';
import type { Stage } from '../stage.ts';
import type { Handlers, RoomRequests } from './requests.ts';

export function roomHandlers(home: Home, stage: Stage, emit: Emit): Handlers<RoomRequests> {
  let joined: { readonly id: string; readonly world: RemoteWorld } | undefined;
  /** Of several joins under way, only the last may take the board. */
  let lastJoin = 0;

  /** @param id is the room that was meant, which the user may have left since. */
  function room(id = joined?.id): RemoteWorld {
    if (joined?.world === stage.world && joined.id === id) return joined.world;
    throw new PetriError('you are not in that room');
  }

  return {
    async joinRoom(address, identity) {
      const [join, before] = [++lastJoin, stage.world];
      const { joinRoom, reportOn } = await import('../joining.ts');
      const world = await joinRoom(address, identity);
      if (join !== lastJoin || stage.world !== before) {
        world.leave();
        return false;
      }
      joined = { id: address.id, world };
      stage.show(world);
      reportOn(world, address, emit);
      return true;
    },
    stopJoining: () => void lastJoin++,
    leaveRoom: () => home.show(),
    applyInRoom: (command, id) => room(id).apply(command),
    reintroduce: (identity) => room().visit.reintroduce(identity),
    keepRoomAsWorld: () => home.open(room().pattern()),
    outlineOwnWorld() {
      const { rule, topology } = home.world;
      return { rule: rule.notation, topology, bounds: home.world.bounds() };
    },
    ownCellsIn: (box) => crop(home.world.pattern().cells, box),
  };
}
