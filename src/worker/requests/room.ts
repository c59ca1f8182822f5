import { PetriError } from '../../core/errors.ts';
import type { RemoteWorld } from '../../rooms/remote-world.ts';
import type { Home } from '../home.ts';
import type { Emit } from '../protocol.ts';
import type { Stage } from '../stage.ts';
import type { Handlers, RoomRequests } from './requests.ts';

export function roomHandlers(home: Home, stage: Stage, emit: Emit): Handlers<RoomRequests> {
  function room(): RemoteWorld {
    // `instanceof` would have to load the class, which only a visit to a room needs.
    if (!('visit' in stage.world)) throw new PetriError('you are not in a room');
    return stage.world as RemoteWorld;
  }

  return {
    async joinRoom(address, identity) {
      const { joinRoom } = await import('../joining.ts');
      stage.show(await joinRoom(address, identity, emit));
    },
    leaveRoom: () => home.show(),
    applyInRoom: (command) => room().apply(command),
    reintroduce: (identity) => room().visit.reintroduce(identity),
  };
}
