import { angleOf } from '../camera/matrix.ts';
import { fitted, SCALES, type View } from '../camera/view.ts';
import { isEmptyBox } from '../core/box.ts';
import { boardBox } from '../core/topology.ts';
import type { App } from './app.ts';

/** Shows the whole of a pattern, or of a bounded board, in the part of the screen that is clear. */
export class Fitter {
  private fittedBoard?: View;

  constructor(private readonly app: App) {}

  async fit(): Promise<void> {
    const { following, notices, pilot } = this.app;
    following.set(undefined);
    await notices.attempt('Could not fit the view', async () => {
      pilot.glideTo(await this.viewAt(angleOf(pilot.destination.matrix)));
    });
  }

  /** After the screen has turned, a board that was fitted is fitted again. */
  async keepFitted(): Promise<void> {
    if (this.app.pilot.destination === this.fittedBoard) await this.fit();
  }

  async viewAt(angle: number): Promise<View> {
    const bounds = await this.app.bridge.call('bounds');
    const { topology } = this.app.status.value!;
    const board = boardBox(topology, bounds);
    const whole = topology.width > 0 && topology.height > 0;
    const box = isEmptyBox(board) ? bounds : board;
    const view = fitted(box, this.app.clearing(), angle, whole ? SCALES.most : SCALES.blank);
    this.fittedBoard = whole ? view : undefined;
    return view;
  }
}
