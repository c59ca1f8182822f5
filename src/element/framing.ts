import { scaleOf } from '../camera/matrix.ts';
import { isSame, type View } from '../camera/view.ts';
import type { BoardClient } from '../client/board-client.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { onChange } from '../core/signals.ts';
import { parseView, type Settings } from './settings.ts';

/** In pixels a cell. The camera keeps a growing pattern in sight until its cells are this small. */
const SMALLEST_FOLLOWED = 3;

/** Where an element's camera looks, as long as the reader has not moved it. */
export class Framing {
  /** The view that the attribute or the link asks for, if either does. */
  private asked?: View;
  /** The view that it was given, as long as nothing has moved the camera. */
  private home?: View;
  /** The view in which the reader last drew. */
  private drawnIn?: View;
  /** It was framed while the element was hidden, and so had no size. */
  private isFramedBlind = false;
  private isSteered = false;

  constructor(
    private readonly board: BoardClient,
    private readonly settings: Settings,
  ) {
    const { camera, following } = board;
    onChange(camera.view, ({ matrix }) => {
      const isOurs = following.mode.value === 'whole' && !board.script?.script.autofit;
      if (isOurs && scaleOf(matrix) < SMALLEST_FOLLOWED) following.stop();
    });
  }

  /** Whether a change of size calls for `reframe`: nobody has moved the view. */
  get followsSize(): boolean {
    if (this.isHidden) return false;
    const isHome = this.home && isSame(this.board.camera.view.value, this.home);
    return this.isFramedBlind || Boolean(isHome && (!this.isSteered || this.settings.view));
  }

  private get isHidden(): boolean {
    return this.board.visibleArea().width === 0;
  }

  /** Gives the view to open a pattern in. The attribute counts before the pattern's `own`. */
  begin(own?: View): View | undefined {
    this.isSteered = false;
    this.isFramedBlind = this.isHidden;
    return (this.asked = this.viewOfAttribute() ?? own);
  }

  markHome(): void {
    this.home = this.board.camera.view.value;
  }

  async goHome(): Promise<void> {
    this.isSteered = false;
    await this.board.showWorld(this.asked);
    this.frame();
  }

  async reframe(): Promise<void> {
    if (this.settings.view) return this.frame();
    const { isSteered } = this;
    await this.goHome();
    if (isSteered) await this.steer();
  }

  /** The cells must stay under the finger. */
  holdForDrawing(): void {
    const { camera, following } = this.board;
    if (following.mode.value === 'whole') following.stop();
    this.drawnIn = camera.view.value;
  }

  returnToDrawing(): void {
    this.board.following.stop();
    this.board.camera.jumpTo(this.drawnIn!);
    this.isSteered = false;
  }

  /** When time first moves. Unless someone has chosen a view, the pattern is kept in sight. */
  async steer(): Promise<void> {
    const { script, camera, following, status } = this.board;
    if (this.isSteered) return;
    this.isSteered = true;
    const isChosen = Boolean(this.asked) || !isSame(camera.view.value, this.home!);
    await script?.steer(isChosen);
    const { x, y, zoom } = script?.script ?? {};
    const isFree = !isChosen && !following.mode.value && (x ?? y ?? zoom) === undefined;
    const isClose = scaleOf(camera.view.value.matrix) > 2 * SMALLEST_FOLLOWED;
    if (isFree && isClose && isUnbounded(status.value!.topology)) await following.start('whole');
  }

  private frame(): void {
    this.isFramedBlind = this.isHidden;
    const view = this.viewOfAttribute();
    if (view) this.board.camera.jumpTo(view);
    this.markHome();
  }

  private viewOfAttribute(): View | undefined {
    const { board, settings } = this;
    if (!settings.view) return undefined;
    return parseView(settings.view, board.visibleArea(), board.camera.lattice);
  }
}
