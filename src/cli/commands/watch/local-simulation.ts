import { grouped } from '../../../core/phrases.ts';
import type { Engine } from '../../../engines/engine.ts';
import type { Simulation } from './simulation.ts';

/** The longest that the engine works before keys are read and a frame is drawn. */
const FRAME_MS = 33;

const MIN_SPEED = 0.25;
const MAX_SPEED = 1e15;

/** An engine and a clock. */
export class LocalSimulation implements Simulation {
  private paused = false;
  private timer: NodeJS.Timeout | undefined;
  private changed = (): void => {};
  private failed: (error: unknown) => void = () => {};
  /** At full speed, how many generations are asked for at once. */
  private batchSize = 1;

  /** @param speed in generations a second; `Infinity` is as fast as the engine goes. */
  constructor(
    readonly state: Engine,
    private speed: number,
  ) {}

  get status(): string {
    if (this.paused) return 'paused';
    return this.speed === Infinity ? 'full speed' : `${grouped(this.speed)}/s`;
  }

  start(changed: () => void, failed: (error: unknown) => void): void {
    this.changed = changed;
    this.failed = failed;
    this.resume();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  togglePause(): void {
    this.paused = !this.paused;
    this.resume();
  }

  step(): void {
    this.paused = true;
    this.state.advance(1n);
    this.resume();
  }

  scaleSpeed(factor: number): void {
    const now =
      this.speed === Infinity ? Math.round((this.batchSize * 1000) / FRAME_MS) : this.speed;
    this.speed = Math.min(Math.max(now * factor, MIN_SPEED), MAX_SPEED);
    this.resume();
  }

  private resume(): void {
    this.stop();
    this.changed();
    if (!this.paused) this.schedule(performance.now());
  }

  /** Ticks come no oftener than frames; above that speed, a tick is several generations. */
  private schedule(lastTick: number): void {
    const throttled = this.speed < Infinity;
    const generations = throttled ? Math.ceil((this.speed * FRAME_MS) / 1000) : this.batchSize;
    const interval = throttled ? (generations * 1000) / this.speed : FRAME_MS;
    // Ticks that were missed are not made up.
    const due = Math.max(lastTick + interval, performance.now());
    this.timer = setTimeout(() => this.tick(generations, due), due - performance.now());
  }

  private tick(generations: number, due: number): void {
    try {
      const done = Number(this.state.advance(BigInt(generations), FRAME_MS));
      this.batchSize =
        done < generations ? Math.ceil(generations / 2) : Math.min(done * 2, MAX_SPEED);
      this.schedule(due);
      this.changed();
    } catch (error) {
      this.failed(error);
    }
  }
}
