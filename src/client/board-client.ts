import { signal } from '@preact/signals-core';
import { Camera } from '../camera/camera.ts';
import type { FollowMode } from '../camera/follow/follower.ts';
import { cellAt, type Area, type View } from '../camera/view.ts';
import type { Point } from '../core/cells/cell.ts';
import { BOARD_SIDES } from '../core/limits.ts';
import type { WorldStatus } from '../world/world.ts';
import { Fitter } from './fitter.ts';
import { CameraAnimator } from './input/camera-animator.ts';
import { CellCursor } from './input/cell-cursor.ts';
import { Marks } from './marks.ts';
import { WorkerBridge } from './worker-bridge.ts';

/** What a board needs of the page around it. */
export interface BoardHost {
  /** Runs a task and says whether it worked. If not, the user reads `failure` and the cause. */
  attempt(failure: string, task: () => Promise<unknown>): Promise<boolean>;
  /** How far up from the middle a bar covers the visible area, if one does. */
  coveredFrom(): number | undefined;
}

/** One board on a page: its worker, its camera, and what the worker reports. */
export class BoardClient {
  readonly bridge = new WorkerBridge();
  readonly camera = new Camera();
  readonly animator = new CameraAnimator(this.camera);
  readonly cursor = new CellCursor(this.animator, () => this.visibleArea());
  readonly fitter = new Fitter(this);
  readonly marks = new Marks();

  /** Absent until the first world is open. */
  readonly status = signal<WorldStatus | undefined>(undefined);
  /** Whether the worker has a world, and the camera is on it. */
  readonly ready = signal(false);
  /** Start with `follow`; clear it to stop. */
  readonly following = signal<FollowMode | undefined>(undefined);

  /** The part of the board that no control covers. The board's element sets this. */
  visibleArea: () => Area = () => ({ middle: [0, 0], width: innerWidth, height: innerHeight });

  constructor(readonly host: BoardHost) {
    this.bridge.on('status', (status) => (this.status.value = status));
  }

  /** The middle cell of a board that Random fills whole; otherwise, of what is in sight. */
  middle(): Point {
    const { width, height } = this.status.value!.topology;
    const seen = cellAt(this.animator.destination, this.visibleArea().middle);
    const small = Math.max(width, height) <= BOARD_SIDES.most;
    return { x: width && small ? 0n : seen.x, y: height && small ? 0n : seen.y };
  }

  /** Brings a world that has just been opened into view: its own, or else fitted and upright. */
  async showWorld(own?: View): Promise<void> {
    this.following.value = undefined;
    const view = own ? this.fitter.resume(own) : await this.fitter.viewAt(0);
    this.animator.stop();
    this.camera.jumpTo(view);
  }
}
