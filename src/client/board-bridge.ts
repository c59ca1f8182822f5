import { WorkerBridge } from '../rpc/worker-bridge.ts';
import type { BoardBridge } from './board-state.ts';

/** For a board alone, with no saves, rooms or sharing. The app has a larger worker of its own. */
export function createBoardBridge(): BoardBridge {
  return new WorkerBridge(
    () => new Worker(new URL('../worker/board/main.ts', import.meta.url), { type: 'module' }),
  );
}
