import { angleOf, scaleOf } from '../camera/matrix.ts';
import { fitted, isSame, onLattice, SCALES, type Area, type View } from '../camera/view.ts';
import { EMPTY_BOX, isEmptyBox, type Box } from '../core/geometry/box.ts';
import type { Lattice } from '../core/geometry/lattice.ts';
import { boardBox, isUnbounded } from '../core/geometry/topology.ts';
import type { BoardState } from './board-state.ts';
import type { FollowControl } from './follow-control.ts';
import { canAim } from './input/tools/move-tool.ts';

/** In pixels. A finger misses smaller cells more often than it hits them. */
const SMALLEST_TAPPABLE = 20;

/** In pixels. A phone then holds about ten thousand cells. */
const SOUP_SCALE = 5;

/** Shows the whole of a pattern, or of a bounded board, in the part of the screen that is clear. */
export class Fitter {
  private fittedBoard?: View;

  constructor(
    private readonly board: BoardState,
    private readonly following: FollowControl,
  ) {}

  async fit(): Promise<void> {
    const { host, animator } = this.board;
    this.following.stop();
    await host.attempt('Could not fit the view', async () => {
      animator.glideTo(await this.viewAt(angleOf(animator.destination.matrix)));
    });
  }

  /** After the screen has turned, a board that was fitted is fitted again. */
  async keepFitted(): Promise<void> {
    if (this.fittedBoard && isSame(this.board.animator.destination, this.fittedBoard)) {
      await this.fit();
    }
  }

  /**
   * Gives back a view that was saved, and notes how its board would look if it were fitted. One that
   * was made for another lattice gives way to Fit, if it would now cut off what it showed whole.
   */
  async resume(saved: View): Promise<View> {
    const { bridge, camera, status } = this.board;
    const view = onLattice(saved, camera.lattice);
    const angle = angleOf(view.matrix);
    this.viewOf(EMPTY_BOX, angle);
    if (view === saved) return view;
    const { slidOutOfSight } = await import('./change-lattice.ts');
    const bounds = await bridge.call('bounds');
    const box = boardBox(status.value!.topology, bounds);
    return slidOutOfSight(box, this.area(), saved, view) ? this.viewOf(bounds, angle) : view;
  }

  /** The middle of the screen stays where it is, and what was all in sight stays so. */
  changeLattice(lattice: Lattice): void {
    const { camera, animator, host, ready } = this.board;
    if (lattice === camera.lattice) return;
    this.following.stop();
    animator.yieldToUser();
    const before = camera.view.value;
    const wasFitted = this.fittedBoard && isSame(before, this.fittedBoard);
    camera.lattice = lattice;
    camera.jumpTo(before);
    const after = camera.view.value;
    if (!ready.value) return;
    void host.attempt('Could not fit the view', async () => {
      const view = await (wasFitted ? this.viewAt(angleOf(after.matrix)) : this.resume(before));
      // Another world may have brought its own view meanwhile.
      if (animator.destination === after && !isSame(view, after)) animator.glideTo(view);
    });
  }

  /** Makes an emptied world a place to start drawing. A bounded board stays in sight whole. */
  async makeTappable(): Promise<void> {
    const { animator, status } = this.board;
    if (!canAim(animator.destination)) return this.fit();
    const scale = scaleOf(animator.destination.matrix);
    if (scale < SMALLEST_TAPPABLE && isUnbounded(status.value!.topology)) {
      animator.zoom(SCALES.blank / scale, this.board.visibleArea().middle);
    }
  }

  /** A soup of a few large cells dies at once, and looks like nothing. */
  makeRoomForSoup(): void {
    const { animator, status } = this.board;
    const { width, height } = status.value!.topology;
    const zoom = SOUP_SCALE / scaleOf(animator.destination.matrix);
    if (zoom < 1 && !(width && height)) animator.zoom(zoom, this.board.visibleArea().middle);
  }

  async viewAt(angle: number): Promise<View> {
    return this.viewOf(await this.board.bridge.call('bounds'), angle);
  }

  private viewOf(bounds: Box, angle: number): View {
    const { topology } = this.board.status.value!;
    const board = boardBox(topology, bounds);
    const whole = topology.width > 0 && topology.height > 0;
    const box = isEmptyBox(board) ? bounds : board;
    const largest = whole ? SCALES.most : SCALES.blank;
    const view = fitted(box, this.area(), angle, largest, this.board.camera.lattice);
    this.fittedBoard = whole ? view : undefined;
    return view;
  }

  /** The visible area, without what a mode's bar covers, unless that would leave too little of it. */
  private area(): Area {
    const visibleArea = this.board.visibleArea();
    const coveredFrom = this.board.host.coveredFrom?.();
    if (coveredFrom === undefined) return visibleArea;
    const [x, y] = visibleArea.middle;
    const top = y - visibleArea.height / 2;
    const height = Math.max(
      Math.min(coveredFrom - top, visibleArea.height),
      visibleArea.height / 3,
    );
    return { ...visibleArea, middle: [x, top + height / 2], height };
  }
}
