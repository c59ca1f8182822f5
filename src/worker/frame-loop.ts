import type { Follower } from '../camera/follow/follower.ts';
import { scaleOf } from '../camera/matrix.ts';
import type { Unsubscribe } from '../core/emitter.ts';
import { PetriError } from '../core/errors.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { Afterglow } from '../render/afterglow.ts';
import type { Painter } from '../render/painter.ts';
import { regionFor, type Viewport } from '../render/viewport.ts';
import type { Emit } from '../rpc/serve.ts';
import type { World } from '../world/world.ts';
import type { BoardEvents } from './board/protocol.ts';
import { originReporter } from './origin.ts';
import { stoppedProblem } from './problems.ts';

/** The longest that the worker computes before it looks at its messages again. */
export const SLICE_MS = 4;

/** While the view moves, the world rests this long between slices: the fingers come first. */
const YIELD_MS = 20;

/** A little under a refresh of a common display. */
const FRAME_EVERY_MS = 15;

/** Counters that change oftener cannot be read, and each change costs the page a layout. */
const STATUS_EVERY_MS = 50;
/** In a gesture the page has better things to do, and the eye is on the board. */
const STATUS_EVERY_MS_WHILE_MOVING = 250;

/** What, if anything, aims the camera and tints the cells. */
interface Style {
  readonly follower?: Follower;
  readonly afterglow?: Afterglow;
}

/** Runs one world and paints it. When neither world nor view changes, no timer is set at all. */
export class FrameLoop {
  private viewport?: Viewport;
  private style: Style = {};
  private visible = true;
  private stale = true;
  private frameInFlight = false;
  /** The user has been warned that the world could not go on. */
  private stopped = false;
  private paintedAt = -Infinity;
  private workedAt = -Infinity;
  private reportedAt = -Infinity;
  private reportedRule?: Rule;
  private unsubscribe?: Unsubscribe;
  private timer?: ReturnType<typeof setTimeout>;
  // Unlike a timer of 0 ms, a message is never held back by 4 ms.
  private readonly immediate = new MessageChannel();
  private wakePosted = false;
  world!: World;

  constructor(
    private readonly painter: Painter,
    private readonly emit: Emit<BoardEvents>,
  ) {
    this.immediate.port1.onmessage = () => {
      this.wakePosted = false;
      this.turn();
    };
  }

  /** Shows a world, in place of any other. */
  show(world: World): void {
    this.world?.leave();
    this.style.afterglow?.forget();
    this.emit('switched', undefined);
    this.endStoppedWarning();
    this.carryOnWith(world);
  }

  /** Takes a world that is, to the page, the one before it. */
  carryOnWith(world: World): void {
    this.unsubscribe?.();
    this.world = world;
    const reportOrigin = originReporter(world, this.emit);
    this.unsubscribe = world.changes.subscribe(({ cause }) => {
      reportOrigin(cause);
      if (cause !== 'status') this.endStoppedWarning();
      if (cause === 'edit') this.style.afterglow?.endEasing();
      this.stale ||= cause !== 'status';
      const gap = this.viewport?.moving ? STATUS_EVERY_MS_WHILE_MOVING : STATUS_EVERY_MS;
      const racing = cause === 'advance' && world.idleFor() < gap;
      if (!racing || performance.now() - this.reportedAt >= gap) this.report();
      this.wakeIn(0);
    });
    this.stale = true;
    this.report();
    this.wakeIn(0);
  }

  look(viewport: Viewport): void {
    this.viewport = viewport;
    this.world?.shownAt?.(scaleOf(viewport.view.matrix));
    this.stale = true;
    this.wakeIn(0);
  }

  restyle(changes: Style): void {
    this.style = { ...this.style, ...changes };
    // A step may come before the next frame, and must have something to differ from.
    if (changes.afterglow) this.rememberCells();
    this.stale = true;
    this.wakeIn(0);
  }

  /** Counts the present generation towards ages and trails, though it may never be painted. */
  rememberCells(): void {
    const region = this.viewport && regionFor(this.viewport, this.world.topology);
    if (region) this.style.afterglow?.remember(this.world.sample(region), this.world.generation);
  }

  frameShown(): void {
    this.frameInFlight = false;
    this.wakeIn(0);
  }

  setVisible(visible: boolean): void {
    // The page may have let the last picture go.
    this.stale ||= visible && !this.visible;
    this.visible = visible;
    this.wakeIn(0);
  }

  /** Ends it for good, in a worker that goes on with other boards. */
  close(): void {
    this.visible = false;
    clearTimeout(this.timer);
    this.immediate.port1.close();
  }

  private turn(): void {
    if (!this.visible) return;
    // One job a turn, so that a request waits for no more; and by turns, so that neither starves.
    const canWork = this.untilWork() === 0;
    if (this.untilPaint() === 0 && !(canWork && this.paintedAt > this.workedAt)) this.paint();
    else if (canWork) this.work();
    this.wakeIn(Math.min(this.untilPaint(), this.untilWork()));
  }

  private untilPaint(): number {
    if (!this.stale || this.frameInFlight || !this.viewport) return Infinity;
    return Math.max(this.paintedAt + FRAME_EVERY_MS - performance.now(), 0);
  }

  private untilWork(): number {
    const yielding = this.viewport?.moving ? this.workedAt + YIELD_MS - performance.now() : 0;
    return Math.max(this.world.idleFor(), yielding);
  }

  private work(): void {
    try {
      this.world.work(SLICE_MS);
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      this.stopped = true;
      this.emit('warning', { text: stoppedProblem(error), cause: 'stopped' });
    }
    this.workedAt = performance.now();
  }

  private endStoppedWarning(): void {
    if (this.stopped) this.emit('ended', 'stopped');
    this.stopped = false;
  }

  private report(): void {
    this.reportedAt = performance.now();
    const { rule } = this.world;
    if (rule !== this.reportedRule) this.emit('rule', (this.reportedRule = rule));
    this.emit('status', this.world.status());
  }

  private paint(): void {
    this.paintedAt = performance.now();
    this.stale = false;
    this.frameInFlight = true;
    const { follower, afterglow } = this.style;
    const steeredTo = follower?.steer(this.world, this.viewport!, this.paintedAt);
    const viewport = { ...this.viewport!, view: steeredTo ?? this.viewport!.view };
    const frame = this.painter.paint(this.world, viewport, afterglow);
    this.stale ||= Boolean(frame.easing);
    this.emit('frame', { ...frame, generation: this.world.generation, steeredTo }, [frame.bitmap]);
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
