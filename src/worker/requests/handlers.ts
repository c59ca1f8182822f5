import { FrameLoop } from '../frame-loop.ts';
import { reportingCommands } from '../journalling.ts';
import { browserEngines } from '../kernels.ts';
import type { Emit } from '../protocol.ts';
import { WorldSession } from '../world-session.ts';
import { boardHandlers } from './board.ts';
import type { Handlers } from './requests.ts';
import { roomHandlers } from './room.ts';
import { savedWorldsHandlers } from './saved-worlds.ts';
import { sessionHandlers } from './session.ts';
import { shareHandlers } from './share.ts';
import { viewHandlers } from './view.ts';

export function createHandlers(emit: Emit): Handlers {
  const frameLoop = new FrameLoop(emit);
  const session = new WorldSession(frameLoop, browserEngines(), emit);
  return {
    ...sessionHandlers(session, emit),
    ...boardHandlers(frameLoop, reportingCommands(session, frameLoop, emit)),
    ...viewHandlers(session, frameLoop),
    ...savedWorldsHandlers(session),
    ...shareHandlers(session, frameLoop),
    ...roomHandlers(session, frameLoop, emit),
  };
}
