import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Shape } from '../../../analysis/shape.ts';
import { stepShape } from '../../../analysis/sweep.ts';
import { LIFE } from '../../../core/rules/rule-notation.ts';

/** A run starts slowly enough to follow, and gathers pace so that a long one ends too. */
const FIRST_MS = 320;
const QUICKENING = 0.93;
const FRAME_MS = 16;
const FASTEST_MS = 4;

/** Plays the cells of a lesson board for its host. */
export class LessonPlayer implements ReactiveController {
  /** Absent when nothing is being played or has been. */
  cells?: Shape;
  generation = 0;
  private last = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly firstMs = FIRST_MS,
  ) {
    host.addController(this);
  }

  get playing(): boolean {
    return Boolean(this.cells) && this.generation < this.last;
  }

  play(cells: Shape, generations: number): void {
    [this.cells, this.generation, this.last] = [cells, 0, generations];
    this.advance(0);
  }

  skip(): void {
    this.advance(Infinity);
  }

  stop(): void {
    this.cells = undefined;
    this.advance(0);
  }

  hostDisconnected(): void {
    this.stop();
  }

  private advance(generations: number): void {
    clearTimeout(this.timer);
    for (let done = 0; done < generations && this.playing; done++, this.generation++) {
      this.cells = stepShape(this.cells!, LIFE);
    }
    this.host.requestUpdate();
    if (!this.playing) return;
    const each = Math.max(this.firstMs * QUICKENING ** this.generation, FASTEST_MS);
    const batch = Math.ceil(FRAME_MS / each);
    this.timer = setTimeout(() => this.advance(batch), batch * each);
  }
}
