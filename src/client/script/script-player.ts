import { signal } from '@preact/signals-core';
import { svg } from 'lit';
import { DEGREE, scaleOf, similarity } from '../../camera/matrix.ts';
import { aimed, placeAt, SCALES, viewFrom, type View } from '../../camera/view.ts';
import type { PlacedScript } from '../../formats/script/placed-script.ts';
import type { RunLimits } from '../../world/run-limits.ts';
import type { BoardState } from '../board-state.ts';
import type { Fitter } from '../fitter.ts';
import type { FollowControl } from '../follow-control.ts';
import { reducedMotion } from '../input/reduced-motion.ts';
import type { Marks } from '../marks.ts';
import { labelsMark } from './labels.ts';

/** LifeViewer takes a step at each refresh, unless it is told otherwise. */
const STEPS_A_SECOND = 60;

type ScriptedBoard = BoardState & { fitter: Fitter; following: FollowControl; marks: Marks };

/** Carries out the script of the world on a board. */
export class ScriptPlayer {
  /** Takes its labels away. */
  readonly end: () => void;

  constructor(
    private readonly board: ScriptedBoard,
    readonly script: PlacedScript,
  ) {
    const { bridge, host, marks, status } = board;
    // That of the picture, which is ahead of the counters.
    const generation = signal(status.value!.generation);
    const stopCounting = bridge.on('frame', (frame) => (generation.value = frame.generation));
    const removeLabels = marks.add((view) => {
      const { scripted, population } = status.value!;
      const now = { generation: generation.value, population, theme: host.theme.value };
      // Clear takes the comments with the cells, and Undo brings them back.
      return scripted && script.labels.length > 0 ? labelsMark(script, now, view) : svg``;
    });
    this.end = () => (stopCounting(), removeLabels());
    bridge.tell('limitRun', this.limits);
  }

  /** In generations a second, if the script has a pace. */
  get speed(): number | undefined {
    const { gps, step } = this.script;
    return (gps ?? step) && (gps ?? STEPS_A_SECOND) * (step ?? 1);
  }

  get limits(): RunLimits {
    const { loop, stop, step } = this.script;
    return { loop, stop, stride: step ? { speed: this.speed!, generations: step } : undefined };
  }

  /** What the script leaves unsaid is as Fit would have it. */
  async view(): Promise<View> {
    const { middle, x, y, zoom, angle = 0, autofit } = this.script;
    const fitted = viewFrom(middle, await this.board.fitter.viewAt(angle * DEGREE));
    if (autofit) return fitted;
    const centre = this.board.visibleArea().middle;
    const [fittedX, fittedY] = placeAt(fitted, centre);
    const scale = zoom ? Math.min(zoom, SCALES.most) : scaleOf(fitted.matrix);
    const matrix = similarity(scale, angle * DEGREE);
    return aimed({ ...fitted, matrix }, [x ?? fittedX, y ?? fittedY], centre);
  }

  /** Hands the camera to `TRACK`, or to `AUTOFIT` unless the view is one that the user chose. */
  async steer(isViewChosen = false): Promise<void> {
    const { track, autofit } = this.script;
    if (track) await this.board.following.start('course', track);
    else if (autofit && !isViewChosen) await this.board.following.start('whole');
  }

  /** A world that is `resumed` has a view and a pace of its own, and does not start by itself. */
  async begin(resumed: boolean): Promise<void> {
    const { board, speed, script } = this;
    await this.steer(resumed);
    if (resumed) return;
    if (speed) await board.bridge.call('apply', { type: 'speed', speed, scripted: true });
    if (script.autostart && !reducedMotion.matches) {
      await board.bridge.call('apply', { type: 'play' });
    }
  }
}
