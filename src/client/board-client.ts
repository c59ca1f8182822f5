import { signal } from '@preact/signals-core';
import { Camera } from '../camera/camera.ts';
import { cellAt, type Area, type View } from '../camera/view.ts';
import { ALIVE, type Point } from '../core/cells/cell.ts';
import { latticeOf } from '../core/geometry/lattice.ts';
import { isOnBoard } from '../core/geometry/topology.ts';
import { BOARD_SIDES } from '../core/limits.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { ShownCells } from '../render/painter.ts';
import type { Command } from '../world/commands.ts';
import type { WorldStatus } from '../world/world.ts';
import type { BoardHost } from './board-host.ts';
import type { BoardBridge, BoardState } from './board-state.ts';
import { Fitter } from './fitter.ts';
import { FollowControl } from './follow-control.ts';
import { CameraAnimator } from './input/camera-animator.ts';
import { CellCursor } from './input/cell-cursor.ts';
import type { chooseTool, listenToPointers, TappedCells } from './input/listen.ts';
import type { ToolName } from './input/tools/choose-tool.ts';
import { moveTool } from './input/tools/move-tool.ts';
import type { Tool, ToolContext } from './input/tools/tool.ts';
import { Marks } from './marks.ts';
import type { ScriptPlayer } from './script/script-player.ts';

/** A tap where cells are too small to aim at zooms in by this much. */
const TAP_ZOOM = 4;

/**
 * One board on a page: its worker, its camera, its tools, and what the worker reports.
 * `<petri-board>` shows it, and `runBoard` starts it. Its worker may answer more than it asks.
 */
export class BoardClient<Bridge extends BoardBridge = BoardBridge> implements BoardState {
  /** Absent until the first world is open. */
  readonly status = signal<WorldStatus | undefined>(undefined);
  /** The rule that the status names. */
  readonly rule = signal<Rule | undefined>(undefined);
  /** Whether the worker has a world, and the camera is on it. */
  readonly ready = signal(false);
  /** While it is absent, touches, the mouse and the wheel are the page's: see `loadInput`. */
  readonly input = signal<typeof listenToPointers | undefined>(undefined);
  readonly toolName = signal<ToolName>('move');
  /** The state that Draw gives cells, and the cell that it touched last. */
  readonly drawState = signal(ALIVE);
  readonly lastDrawn = signal<Point | undefined>(undefined);

  readonly camera = new Camera();
  readonly animator = new CameraAnimator(this.camera);
  readonly cursor = new CellCursor(this.animator, () => this.visibleArea());
  readonly following = new FollowControl(this);
  readonly fitter = new Fitter(this, this.following);
  readonly marks = new Marks();
  /** Present from `showWorld` on, if the world's comments have a script. */
  script?: ScriptPlayer;
  /** Those of the frame on the screen, if it is a close-up. */
  shownCells?: ShownCells;
  /** Present from `loadInput` on. */
  tapped?: TappedCells;
  /** Until `loadInput`, every tool is Move. */
  private chooseTool: typeof chooseTool = (_, context) => moveTool(context);

  /** The part of the board that no control covers. The board's element sets this. */
  visibleArea: () => Area = () => ({ middle: [0, 0], width: innerWidth, height: innerHeight });

  private readonly toolContext: ToolContext = {
    view: () => this.camera.view.value,
    apply: (command) => {
      const draws = this.toolName.value === 'draw' && ['toggle', 'stroke'].includes(command.type);
      const drawn = draws ? ({ ...command, state: this.drawState.value } as Command) : command;
      void (this.tapped ?? this).apply(drawn);
    },
    zoomIn: (about) => this.animator.zoom(TAP_ZOOM, about),
    reach: (cell) => (this.lastDrawn.value = cell),
    identify: (cell) => this.host.onLongPress?.(cell),
    ring: (cell) => {
      const topology = this.status.value?.topology;
      if (topology && isOnBoard(topology, cell)) this.marks.ring(cell);
    },
  };

  constructor(
    readonly bridge: Bridge,
    readonly host: BoardHost,
  ) {
    bridge.on('rule', (rule) => {
      if (rule.source !== this.rule.value?.source) this.drawState.value = ALIVE;
      this.fitter.changeLattice(latticeOf(rule));
      this.rule.value = rule;
    });
    bridge.on('status', (status) => (this.status.value = status));
    bridge.on('switched', () => {
      this.cursor.cell.value = this.lastDrawn.value = undefined;
      this.following.stop();
      this.endScript();
    });
  }

  /** What one finger does at present. */
  get tool(): Tool {
    const { host, toolName, toolContext } = this;
    return host.modeTool?.() ?? this.chooseTool(toolName.value, toolContext, host.symmetry?.());
  }

  /** Until this has been called, the board only shows. */
  async loadInput(): Promise<void> {
    const { chooseTool, listenToPointers, TappedCells } = await import('./input/listen.ts');
    this.chooseTool = chooseTool;
    this.tapped ??= new TappedCells(this);
    this.input.value = listenToPointers;
  }

  /** Resolves when another frame has been shown, or the worker has crashed and none will be. */
  nextFrame(): Promise<void> {
    return new Promise((resolve) => {
      const subscriptions = (['frame', 'crash'] as const).map((event) =>
        this.bridge.on(event, () => {
          for (const unsubscribe of subscriptions) unsubscribe();
          resolve();
        }),
      );
    });
  }

  /** Says whether the world accepted the command; if not, the user has been told why. */
  apply(command: Command): Promise<boolean> {
    this.host.onCommand?.(command);
    return this.host.attempt('Nothing was changed', () => this.bridge.call('apply', command));
  }

  /** The middle cell of a board that Random fills whole; otherwise, of what is in sight. */
  middle(): Point {
    const { width, height } = this.status.value!.topology;
    const seen = cellAt(this.animator.destination, this.visibleArea().middle);
    const small = Math.max(width, height) <= BOARD_SIDES.most;
    return { x: width && small ? 0n : seen.x, y: height && small ? 0n : seen.y };
  }

  /** Brings a world that has just been opened into view: its own, its script's, or else fitted. */
  async showWorld(own?: View): Promise<void> {
    this.following.stop();
    if (this.status.value?.scripted) {
      await this.host.attempt('Could not follow its script', () => this.loadScript());
    }
    const view = await (own
      ? this.fitter.resume(own)
      : (this.script?.view() ?? this.fitter.viewAt(0)));
    this.animator.stop();
    this.camera.jumpTo(view);
    await this.host.onShown?.(Boolean(own));
  }

  private async loadScript(): Promise<void> {
    const [{ ScriptPlayer }, script] = await Promise.all([
      import('./script/script-player.ts'),
      this.bridge.call('script'),
    ]);
    this.endScript();
    this.script = script && new ScriptPlayer(this, script);
  }

  private endScript(): void {
    this.script?.end();
    this.script = undefined;
  }
}
