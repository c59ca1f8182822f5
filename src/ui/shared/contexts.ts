// The parts of the app that a function may ask for, from the least to the most. `App` is all of them.

import type { BoardClient } from '../../client/board-client.ts';
import type { WorkerBridge } from '../../rpc/worker-bridge.ts';
import type { Events } from '../../worker/protocol.ts';
import type { Requests } from '../../worker/requests/requests.ts';

/** A board whose worker also has the saved worlds, the rooms and the files. */
export type AppBoard = BoardClient<WorkerBridge<Requests, Events>>;
