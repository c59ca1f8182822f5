import { computed, signal } from '@preact/signals-core';
import { BoardClient } from '../client/board-client.ts';
import type { BoardHost } from '../client/board-host.ts';
import { formatFailure } from '../client/failure.ts';
import { reducedMotion } from '../client/input/reduced-motion.ts';
import { runBoard } from '../client/run-board.ts';
import { PetriError } from '../core/errors.ts';
import { onChange, once } from '../core/signals.ts';
import { CancelledError, CrashError, WorkerBridge } from '../rpc/worker-bridge.ts';
import type { Given, Opened } from '../worker/element/protocol.ts';
import type { Pace } from '../world/pace.ts';
import type { ElementBoard } from './board.ts';
import { Framing } from './framing.ts';
import { setPace, speedAndLoop } from './pace.ts';
import { givenBy, parseView, type Settings } from './settings.ts';
import { shareOfWorker } from './worker-pool.ts';

type Surroundings = Pick<BoardHost, 'theme' | 'palette' | 'modeTool'> &
  Required<Pick<BoardHost, 'inSight'>>;

/** One pattern of an element, from its opening until the element is removed or given another. */
export class Viewer {
  readonly board: ElementBoard;
  /** Why nothing can be shown. */
  readonly error = signal<string | undefined>(undefined);
  /** What the reader should know, though the pattern shows. */
  readonly note = signal<string | undefined>(undefined);
  private readonly lifetime = new AbortController();
  /** A step is carried out even off the screen. */
  private readonly stepping = signal(false);
  private started?: Promise<void>;
  private queue: Promise<unknown> = Promise.resolve();
  private given?: Given;
  private readonly framing: Framing;
  /** The pace that came with the pattern. */
  private ownPace?: Pace;
  /** The note, if it tells of something that may work the next time. */
  private failure?: string;
  /** A program or the reader has set the clock, which `autoplay` then leaves alone. */
  private isCommanded = false;

  constructor(
    private readonly settings: Settings,
    private readonly text: string,
    surroundings: Surroundings,
  ) {
    this.board = new BoardClient(new WorkerBridge(shareOfWorker), {
      ...surroundings,
      inSight: computed(() => surroundings.inSight.value || this.stepping.value),
      attempt: (failure, task) => this.attempt(failure, task),
      onCommand: ({ type }) =>
        (type === 'toggle' || type === 'stroke') && this.framing.holdForDrawing(),
    });
    this.framing = new Framing(this.board, settings);
    this.board.bridge.on('warning', ({ text }) => (this.note.value = text));
  }

  /** Opens the pattern, if that has not begun yet. */
  get ready(): Promise<void> {
    return (this.started ??= this.start());
  }

  end(): void {
    this.lifetime.abort();
    this.board.animator.stop();
  }

  play(): Promise<void> {
    return this.inTurn(() => this.run());
  }

  async pause(): Promise<void> {
    this.isCommanded = true;
    // Out of turn, so that it ends a long step.
    if (this.stepping.value) await this.board.bridge.call('apply', { type: 'pause' });
    await this.inTurn(() => this.board.bridge.call('apply', { type: 'pause' }));
  }

  step(generations: bigint): Promise<void> {
    const { bridge, status, ready } = this.board;
    const isThere = computed(() => !ready.value || !status.value!.timeline.seek);
    return this.inTurn(async () => {
      await bridge.call('apply', { type: 'pause' });
      await this.framing.steer();
      this.stepping.value = true;
      try {
        const generation = status.value!.generation + generations;
        await bridge.call('apply', { type: 'goTo', generation });
        await new Promise<void>((resolve) => once(isThere, Boolean, resolve));
      } finally {
        this.stepping.value = false;
      }
    });
  }

  reset(): Promise<void> {
    return this.inTurn(() => this.goBack(() => this.reopen()));
  }

  /** The reader's own `reset`, which loses nothing that they have drawn. */
  startAgain(): Promise<void> {
    const { bridge, status } = this.board;
    const keepingEdits = async (): Promise<void> => {
      const { canUndo, canRedo } = status.value!;
      if (!canUndo && !canRedo) return this.reopen();
      if ((await bridge.call('startAgain')) === 'opening') return this.framing.goHome();
      this.framing.returnToDrawing();
    };
    return this.inTurn(() => this.goBack(keepingEdits));
  }

  /** Takes up a change to `speed` or `loop`. */
  retune(): void {
    if (this.board.ready.value) void this.attempt('Could not set the pace', () => this.setPace());
  }

  /** After a change of size, a view that nobody has moved is worked out again. */
  reframe(): void {
    if (!this.board.ready.value || !this.framing.followsSize) return;
    void this.attempt('Could not fit the view', () => this.framing.reframe());
  }

  /** In words, once the commands that have been given are done. */
  async describe(): Promise<string> {
    const { bridge, cursor, status } = this.board;
    await this.queue;
    const cell = cursor.cell.value;
    const place =
      cell && `${cell.x}, ${cell.y}: ${(await bridge.call('stateAt', cell)) ? 'alive' : 'dead'}. `;
    const { running, generation, population } = status.value!;
    return `${place ?? ''}${running ? 'Playing' : `Generation ${generation}, population ${population}`}.`;
  }

  /** Runs a task and says whether it worked. If not, the reader is told `failure` and the cause. */
  async attempt(failure: string, task: () => Promise<unknown>): Promise<boolean> {
    if (this.note.peek() === this.failure) this.note.value = undefined;
    try {
      await task();
      return true;
    } catch (error) {
      const isKnown = error instanceof CrashError || error instanceof CancelledError;
      if (!isKnown) this.note.value = this.failure = formatFailure(failure, error);
      return false;
    }
  }

  private async start(): Promise<void> {
    const { board, lifetime } = this;
    const fail = (cause: string): void => {
      const words = formatFailure('This pattern cannot be shown', new Error(cause));
      if (!lifetime.signal.aborted) this.error.value = words;
      lifetime.abort();
    };
    try {
      this.given = await givenBy(this.settings, this.text, lifetime.signal);
      // Whatever is wrong with an attribute is said at once.
      speedAndLoop(this.settings);
      if (this.settings.view) parseView(this.settings.view, board.visibleArea(), 'square');
    } catch (error) {
      fail((error as Error).message);
    }
    if (!lifetime.signal.aborted) {
      onChange(board.ready, (ready) => ready && this.onReady());
      await runBoard(board, {
        openWorld: () => this.open(),
        onRestart: (cause) => (this.note.value = `It has started again after a fault: ${cause}.`),
        onFailure: fail,
        signal: lifetime.signal,
      });
    }
    if (!board.ready.value) throw new PetriError(this.error.value ?? 'the pattern was taken away');
  }

  private async open(): Promise<Opened> {
    const { board } = this;
    const opened = await board.bridge.call('openGiven', this.given!, board.visibleArea());
    if (opened.warnings[0]) this.note.value = `Note: ${opened.warnings.join('; ')}.`;
    this.ownPace = opened.pace;
    return { ...opened, view: this.framing.begin(opened.view) };
  }

  /** Also after a crash. Any command loads the engines, so the first frame comes before all of them. */
  private onReady(): void {
    const { board, settings } = this;
    this.framing.markHome();
    void board.nextFrame().then(() =>
      this.attempt('Could not play', async () => {
        const starts = settings.autoplay || board.script?.script.autostart;
        if (starts && !reducedMotion.matches && !this.isCommanded) await this.play();
      }),
    );
  }

  /** A world that was running runs on from there. */
  private async goBack(task: () => Promise<void>): Promise<void> {
    const { running } = this.board.status.value!;
    await task();
    if (running) await this.run();
  }

  private async reopen(): Promise<void> {
    await this.open();
    await this.framing.goHome();
  }

  private async run(): Promise<void> {
    await this.setPace();
    await this.framing.steer();
    await this.board.bridge.call('apply', { type: 'play' });
  }

  private setPace(): Promise<void> {
    return setPace(this.board, this.settings, this.ownPace);
  }

  /** Commands run in the order of their calls, once the pattern has opened. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.isCommanded = true;
    const done = this.queue.then(() => this.ready).then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
