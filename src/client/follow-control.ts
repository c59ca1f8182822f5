import { signal, type ReadonlySignal } from '@preact/signals-core';
import type { FollowMode, FollowRequest } from '../camera/follow/follower.ts';
import type { Vector } from '../camera/matrix.ts';
import { boxIn, isAlike, isSame, shiftBetween } from '../camera/view.ts';
import type { Unsubscribe } from '../core/emitter.ts';
import { onChange } from '../core/signals.ts';
import type { BoardState } from './board-state.ts';
import { reducedMotion } from './input/reduced-motion.ts';

/** In pixels. A shorter drag is a slip, as when one finger of a pinch lifts before the other. */
const SLIP = 16;

/** Hands the camera to a follower in the worker, until the user takes it back. */
export class FollowControl {
  private readonly current = signal<FollowMode | undefined>(undefined);
  private lastRequest?: FollowRequest;
  private subscriptions: Unsubscribe[] = [];

  constructor(private readonly board: BoardState) {}

  get mode(): ReadonlySignal<FollowMode | undefined> {
    return this.current;
  }

  /** Says whether there is anything to follow. */
  async start(mode: FollowMode, velocity?: Vector): Promise<boolean> {
    const { bridge, camera, animator } = this.board;
    this.stop();
    animator.stop();
    const area = this.board.visibleArea();
    const request = (this.lastRequest = { mode, velocity, area, eased: !reducedMotion.matches });
    if (!(await bridge.call('follow', request, boxIn(camera.view.value, area)))) return false;
    if (request === this.lastRequest) {
      this.subscriptions = this.steerCamera(mode);
      this.current.value = mode;
    }
    return true;
  }

  stop(): void {
    if (!this.current.value) return;
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.current.value = undefined;
    this.board.bridge.tell('stopFollowing');
  }

  /** A follower aims at the visible area as it was measured, so a new shape needs a new follower. */
  remeasure(): void {
    const mode = this.current.value;
    const velocity = this.lastRequest?.velocity;
    if (mode) void this.board.host.attempt('Could not follow', () => this.start(mode, velocity));
  }

  private steerCamera(mode: FollowMode): Unsubscribe[] {
    const { bridge, camera, ready } = this.board;
    let steered = camera.view.value;
    return [
      bridge.on('frame', ({ steeredTo }) => {
        if (!steeredTo || camera.moving || isSame(steeredTo, steered)) return;
        // The user may zoom and turn about a spaceship, and this frame was on its way when they did.
        if (mode !== 'whole' && !isAlike(steeredTo, steered)) return;
        camera.jumpTo((steered = steeredTo));
      }),
      onChange(camera.view, (view) => {
        if (view === steered) return;
        if (mode === 'whole') return this.stop();
        if (camera.moving) return;
        if (isAlike(view, steered) && shiftBetween(steered, view) > SLIP) this.stop();
        steered = view;
      }),
      onChange(ready, (isReady) => isReady || this.stop()),
    ];
  }
}
