import { computed, signal } from '@preact/signals-core';
import { scaleOf } from '../camera/matrix.ts';
import { isSame, type View } from '../camera/view.ts';
import { BoardClient } from '../client/board-client.ts';
import type { BoardHost } from '../client/board-host.ts';
import { formatFailure } from '../client/failure.ts';
import { reducedMotion } from '../client/input/reduced-motion.ts';
import { runBoard } from '../client/run-board.ts';
import { PetriError } from '../core/errors.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { onChange, once } from '../core/signals.ts';
import { parseSpeed } from '../formats/speed.ts';
import { CancelledError, CrashError, WorkerBridge } from '../rpc/worker-bridge.ts';
import type { BoardEvents } from '../worker/board/protocol.ts';
import type { ElementRequests, Given, Opened } from '../worker/element/protocol.ts';
import { DEFAULT_SPEED, paceOf } from '../world/pace.ts';
import { givenBy, parseLoop, parseView, type Settings } from './settings.ts';
import { shareOfWorker } from './worker-pool.ts';

/** For a `loop` that names no generation, where the script has no end either. */
const DEFAULT_LOOP = 500;
/** In pixels a cell. The camera keeps a growing pattern in sight until its cells are this small. */
const SMALLEST_FOLLOWED = 3;

type Surroundings = Pick<BoardHost, 'theme' | 'palette' | 'modeTool'> &
  Required<Pick<BoardHost, 'inSight'>>;

/** One pattern of an element, from its opening until the element is removed or given another. */
export class Viewer {
  readonly board: BoardClient<WorkerBridge<ElementRequests, BoardEvents>>;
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
  private opened?: Opened;
  /** The view that it was given, as long as nothing has moved the camera. */
  private home?: View;
  /** The view in which the reader last drew. */
  private drawnIn?: View;
  /** It was framed while the element was hidden, and so had no size. */
  private isFramedBlind = false;
  private isSteered = false;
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
      onCommand: ({ type }) => (type === 'toggle' || type === 'stroke') && this.onDraw(),
    });
    const { bridge, camera, following } = this.board;
    bridge.on('warning', ({ text }) => (this.note.value = text));
    onChange(camera.view, ({ matrix }) => {
      const isOurs = following.mode.value === 'whole' && !this.board.script?.script.autofit;
      if (isOurs && scaleOf(matrix) < SMALLEST_FOLLOWED) following.stop();
    });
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
      await this.steer();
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
    const { bridge, camera, following, status } = this.board;
    const keepingEdits = async (): Promise<void> => {
      const { canUndo, canRedo } = status.value!;
      if (!canUndo && !canRedo) return this.reopen();
      if ((await bridge.call('startAgain')) === 'opening') return this.goHome();
      following.stop();
      camera.jumpTo(this.drawnIn!);
      this.isSteered = false;
    };
    return this.inTurn(() => this.goBack(keepingEdits));
  }

  /** Takes up a change to `speed` or `loop`. */
  retune(): void {
    if (this.board.ready.value) void this.attempt('Could not set the pace', () => this.setPace());
  }

  /** After a change of size, a view that nobody has moved is worked out again. */
  reframe(): void {
    const { camera, ready } = this.board;
    const isHome = this.home && isSame(camera.view.value, this.home);
    const { isSteered, isFramedBlind } = this;
    if (!ready.value || this.isHidden()) return;
    if (!isFramedBlind && (!isHome || (isSteered && !this.settings.view))) return;
    void this.attempt('Could not fit the view', async () => {
      if (this.settings.view) return this.frame();
      await this.goHome();
      if (isSteered) await this.steer();
    });
  }

  /** The address in the app of the world as it is now. */
  async linkTo(app: string): Promise<string> {
    const { bridge, camera, status } = this.board;
    const { width, height } = this.board.visibleArea();
    const { running, speed } = status.value!;
    const view = { view: camera.view.value, width, height, pace: paceOf(status.value!) };
    const fragment = await bridge.call('writeLink', {
      ...view,
      speed: running ? speed : undefined,
    });
    const address = new URL(fragment, new URL(app, document.baseURI));
    // A site may let its visitors write attributes.
    if (!/^https?:$/.test(address.protocol)) throw new PetriError('"app" must be a web address');
    return address.href;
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
      this.paceAndLoop();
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
    const { board, settings } = this;
    const opened = await board.bridge.call('openGiven', this.given!, board.visibleArea());
    this.isSteered = false;
    this.isFramedBlind = this.isHidden();
    if (opened.warnings[0]) this.note.value = `Note: ${opened.warnings.join('; ')}.`;
    const view = settings.view ? this.viewOfAttribute(settings.view) : opened.view;
    return (this.opened = { ...opened, view });
  }

  /** Also after a crash. Any command loads the engines, so the first frame comes before all of them. */
  private onReady(): void {
    const { board, settings } = this;
    this.home = board.camera.view.value;
    void board.nextFrame().then(() =>
      this.attempt('Could not play', async () => {
        const starts = settings.autoplay || board.script?.script.autostart;
        if (starts && !reducedMotion.matches && !this.isCommanded) await this.play();
      }),
    );
  }

  /** The cells must stay under the finger. */
  private onDraw(): void {
    const { camera, following } = this.board;
    if (following.mode.value === 'whole') following.stop();
    this.drawnIn = camera.view.value;
  }

  /** A world that was running runs on from there. */
  private async goBack(task: () => Promise<void>): Promise<void> {
    const { running } = this.board.status.value!;
    await task();
    if (running) await this.run();
  }

  private async reopen(): Promise<void> {
    await this.open();
    await this.goHome();
  }

  private async goHome(): Promise<void> {
    this.isSteered = false;
    await this.board.showWorld(this.opened!.view);
    this.frame();
  }

  private isHidden(): boolean {
    return this.board.visibleArea().width === 0;
  }

  private frame(): void {
    this.isFramedBlind = this.isHidden();
    const { view } = this.settings;
    if (view) this.board.camera.jumpTo(this.viewOfAttribute(view));
    this.home = this.board.camera.view.value;
  }

  private viewOfAttribute(text: string): View {
    return parseView(text, this.board.visibleArea(), this.board.camera.lattice);
  }

  private async run(): Promise<void> {
    await this.setPace();
    await this.steer();
    await this.board.bridge.call('apply', { type: 'play' });
  }

  /** When time first moves. Unless someone has chosen a view, the pattern is kept in sight. */
  private async steer(): Promise<void> {
    const { script, camera, following, status } = this.board;
    if (this.isSteered) return;
    this.isSteered = true;
    const isChosen = Boolean(this.opened!.view) || !isSame(camera.view.value, this.home!);
    await script?.steer(isChosen);
    const { x, y, zoom } = script?.script ?? {};
    const isFree = !isChosen && !following.mode.value && (x ?? y ?? zoom) === undefined;
    const isClose = scaleOf(camera.view.value.matrix) > 2 * SMALLEST_FOLLOWED;
    if (isFree && isClose && isUnbounded(status.value!.topology)) await following.start('whole');
  }

  private async setPace(): Promise<void> {
    const { bridge, script } = this.board;
    const { speed, loop } = this.paceAndLoop();
    const pace = speed
      ? { speed }
      : (this.opened!.pace ?? { speed: script?.speed ?? DEFAULT_SPEED });
    const limits = script?.limits ?? {};
    const end = loop === true ? (limits.loop ?? limits.stop ?? DEFAULT_LOOP) : loop;
    await bridge.call('apply', { type: 'speed', ...pace });
    await bridge.call('limitRun', end ? { ...limits, loop: end, stop: undefined } : limits);
  }

  private paceAndLoop(): { speed?: number; loop?: number | true } {
    const [speed, loop] = [this.settings.speed, this.settings.loop].map((value) =>
      value?.toString(),
    );
    return {
      speed: speed ? parseSpeed(speed) : undefined,
      loop: loop ? parseLoop(loop) : loop === '' || undefined,
    };
  }

  /** Commands run in the order of their calls, once the pattern has opened. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.isCommanded = true;
    const done = this.queue.then(() => this.ready).then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
