import type { BoardClient } from '../client/board-client.ts';
import { PetriError } from '../core/errors.ts';
import type { WorkerBridge } from '../rpc/worker-bridge.ts';
import type { BoardEvents } from '../worker/board/protocol.ts';
import type { ElementRequests } from '../worker/element/protocol.ts';
import { paceOf } from '../world/pace.ts';

export type ElementBoard = BoardClient<WorkerBridge<ElementRequests, BoardEvents>>;

/** The address in the app of the world as it is now. */
export async function addressInApp(board: ElementBoard, app: string): Promise<string> {
  const { bridge, camera, status } = board;
  const { width, height } = board.visibleArea();
  const { running, speed } = status.value!;
  const view = { view: camera.view.value, width, height, pace: paceOf(status.value!) };
  const fragment = await bridge.call('writeLink', { ...view, speed: running ? speed : undefined });
  const address = new URL(fragment, new URL(app, document.baseURI));
  // A site may let its visitors write attributes.
  if (!/^https?:$/.test(address.protocol)) throw new PetriError('"app" must be a web address');
  return address.href;
}
