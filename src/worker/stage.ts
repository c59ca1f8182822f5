import { PetriError } from '../core/errors.ts';
import type { Unsubscribe } from '../core/observable.ts';
import type { Viewport } from '../render/viewport.ts';
import type { World } from '../world/world.ts';
import { Painter } from './painter.ts';
import type { Emit } from './protocol.ts';
import { stoppedTrouble } from './troubles.ts';

/** The longest that the worker computes before it looks at its messages again. */
const SLICE_MS = 6;

/** Runs one world and paints it. When neither world nor view changes, no timer is set at all. */
export class Stage {
  private readonly painter = new Painter();
  private viewport?: Viewport;
  private visible = true;
  private stale = true;
  private frameInFlight = false;
  private unsubscribe?: Unsubscribe;
  private timer?: ReturnType<typeof setTimeout>;
  // Unlike a timer of 0 ms, a message is never held back by 4 ms.
  private readonly immediate = new MessageChannel();
  private wakePosted = false;
  world!: World;

  constructor(private readonly emit: Emit) {
    this.immediate.port1.onmessage = () => {
      this.wakePosted = false;
      this.turn();
    };
  }

  /** Puts a world on stage, in place of any other. */
  show(world: World): void {
    this.unsubscribe?.();
    this.world = world;
    this.unsubscribe = world.changes.subscribe(({ cause }) => {
      this.stale ||= cause !== 'status';
      // Time passes far more often than it is painted, so its status goes with the frames.
      if (cause !== 'advance') this.emit('status', world.status());
      this.wakeIn(0);
    });
    this.stale = true;
    this.emit('status', world.status());
    this.wakeIn(0);
  }

  look(viewport: Viewport): void {
    this.viewport = viewport;
    this.stale = true;
    this.wakeIn(0);
  }

  frameShown(): void {
    this.frameInFlight = false;
    this.paint();
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    this.wakeIn(0);
  }

  private turn(): void {
    if (!this.visible) return;
    this.paint();
    if (this.world.idleFor() === 0) this.work();
    this.wakeIn(this.world.idleFor());
  }

  private work(): void {
    try {
      this.world.work(SLICE_MS);
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      this.emit('trouble', stoppedTrouble(error));
    }
  }

  private paint(): void {
    if (!this.stale || this.frameInFlight || !this.viewport) return;
    this.stale = false;
    this.frameInFlight = true;
    const frame = this.painter.paint(this.world, this.viewport);
    this.emit('frame', frame, [frame.bitmap]);
    this.emit('status', this.world.status());
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.wakePosted || ms === Infinity) return;
    if (ms > 0) {
      this.timer = setTimeout(() => this.turn(), Math.ceil(ms));
    } else {
      this.wakePosted = true;
      this.immediate.port2.postMessage(null);
    }
  }
}
