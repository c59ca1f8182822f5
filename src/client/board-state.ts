import type { ReadonlySignal } from '@preact/signals-core';
import type { Camera } from '../camera/camera.ts';
import type { Area } from '../camera/view.ts';
import type { WorkerBridge } from '../rpc/worker-bridge.ts';
import type { BoardEvents, BoardRequests } from '../worker/board/protocol.ts';
import type { WorldStatus } from '../world/world.ts';
import type { BoardHost } from './board-host.ts';
import type { CameraAnimator } from './input/camera-animator.ts';

export type BoardBridge = WorkerBridge<BoardRequests, BoardEvents>;

/** What the parts of a `BoardClient` see of it. */
export interface BoardState {
  readonly bridge: BoardBridge;
  readonly host: BoardHost;
  readonly status: ReadonlySignal<WorldStatus | undefined>;
  readonly ready: ReadonlySignal<boolean>;
  readonly camera: Camera;
  readonly animator: CameraAnimator;
  visibleArea(): Area;
}
