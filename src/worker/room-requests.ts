import { PetriError } from '../core/errors.ts';
import type { RemoteWorld } from '../rooms/remote-world.ts';
import type { Home } from './home.ts';
import type { Emit, HandlersOf } from './protocol.ts';
import type { RoomRequests } from './request-groups.ts';
import type { Stage } from './stage.ts';

export function roomHandlers(home: Home, stage: Stage, emit: Emit): HandlersOf<RoomRequests> {
  let joined: RemoteWorld | undefined;

  function room(): RemoteWorld {
    if (!joined || joined !== stage.world) throw new PetriError('you are not in a room');
    return joined;
  }

  return {
    async joinRoom(address, identity) {
      const { join } = await import('./joining.ts');
      joined = await join(address, identity, emit);
      stage.show(joined);
    },
    leaveRoom: () => stage.show(home.world),
    applyInRoom: (command) => room().apply(command),
    reintroduce: (identity) => room().visit.reintroduce(identity),
  };
}
