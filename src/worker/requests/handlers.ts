import { Home } from '../home.ts';
import { reportingCommands } from '../journalling.ts';
import { browserEngines } from '../kernels.ts';
import type { Emit } from '../protocol.ts';
import { Stage } from '../stage.ts';
import { boardHandlers } from './board.ts';
import { homeHandlers } from './home.ts';
import type { Handlers } from './requests.ts';
import { roomHandlers } from './room.ts';
import { shareHandlers } from './share.ts';
import { shelfHandlers } from './shelf.ts';
import { viewHandlers } from './view.ts';

export function createHandlers(emit: Emit): Handlers {
  const stage = new Stage(emit);
  const home = new Home(stage, browserEngines(), emit);
  return {
    ...homeHandlers(home, emit),
    ...boardHandlers(stage, reportingCommands(home, stage, emit)),
    ...viewHandlers(home, stage),
    ...shelfHandlers(home),
    ...shareHandlers(home, stage),
    ...roomHandlers(home, stage, emit),
  };
}
