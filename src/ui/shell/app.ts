import { signal } from '@preact/signals-core';
import { Camera } from '../../camera/camera.ts';
import type { FollowMode } from '../../camera/follow/follower.ts';
import { cellAt, type Area, type View } from '../../camera/view.ts';
import { Fitter } from '../../client/fitter.ts';
import { CameraAnimator } from '../../client/input/camera-animator.ts';
import { CellCursor } from '../../client/input/cell-cursor.ts';
import { mirrored } from '../../client/input/tools/mirrored.ts';
import type { Tool, ToolContext } from '../../client/input/tools/tool.ts';
import { TOOLS, type ToolName } from '../../client/input/tools/tools.ts';
import { Marks } from '../../client/marks.ts';
import { WorkerBridge } from '../../client/worker-bridge.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { Symmetry } from '../../core/geometry/symmetry.ts';
import { isOnBoard } from '../../core/geometry/topology.ts';
import { BOARD_SIDES } from '../../core/limits.ts';
import type { Pattern } from '../../core/pattern.ts';
import { onChange } from '../../core/signals.ts';
import type { RoomCommand } from '../../rooms/remote-world.ts';
import type { RoomStatus } from '../../rooms/room-status.ts';
import type { Command } from '../../world/commands.ts';
import type { WorldStatus } from '../../world/world.ts';
import { Installer } from '../features/install/installer.ts';
import type { Mode } from '../shared/mode.ts';
import { Notices } from '../shared/notices.ts';
import { Settings } from '../shared/settings.ts';
import type { SheetName } from './sheets.ts';
import { dropPlacesOnWorldChange } from './world-change.ts';

type TrayName = 'speed' | 'density';

const TAP_ZOOM = 4;

/** What the components are bound to: the worker's reports, and the state of the interface. */
export class App {
  readonly bridge = new WorkerBridge();
  readonly camera = new Camera();
  readonly animator = new CameraAnimator(this.camera);
  readonly cursor = new CellCursor(this.animator, () => this.visibleArea());
  readonly fitter = new Fitter(this);
  readonly marks = new Marks();
  readonly notices = new Notices();
  readonly settings = new Settings();
  readonly installer = new Installer();

  /** Absent until the first world is open. */
  readonly status = signal<WorldStatus | undefined>(undefined);
  /** See the worker's event of this name. */
  readonly origin = signal<Pattern | undefined>(undefined);
  /** Present while that world is a shared room. */
  readonly room = signal<RoomStatus | undefined>(undefined);
  /** Whether the worker has a world, and the camera is on it. */
  readonly ready = signal(false);
  readonly toolName = signal<ToolName>('move');
  /** While there is one, it has the board in place of that tool. Change it with `enter`. */
  readonly mode = signal<Mode | undefined>(undefined);
  readonly symmetry = signal<Symmetry | undefined>(undefined);
  readonly sheet = signal<SheetName | undefined>(undefined);
  readonly tray = signal<TrayName | undefined>(undefined);
  readonly timelineShown = signal(false);
  /** Start with `follow`; clear it to stop. */
  readonly following = signal<FollowMode | undefined>(undefined);

  /** The part of the board that no control covers. The board sets this. */
  visibleArea: () => Area = () => ({ middle: [0, 0], width: innerWidth, height: innerHeight });
  /** How far up the hint and a mode's bar reach, from the middle. The shell sets this. */
  topOfBars: () => number = () => innerHeight / 2;

  private readonly toolContext: ToolContext = {
    view: () => this.camera.view.value,
    apply: (command) => void this.apply(command),
    zoomIn: (about) => this.animator.zoom(TAP_ZOOM, about),
    identify: (cell) => void this.identify(cell),
    ring: (cell) => {
      const topology = this.status.value?.topology;
      if (topology && isOnBoard(topology, cell)) this.marks.ring(cell);
    },
  };

  constructor() {
    this.bridge.on('status', (status) => (this.status.value = status));
    this.bridge.on('origin', (origin) => (this.origin.value = origin));
    this.bridge.on('room', (room) => (this.room.value = room));
    this.notices.listenTo(this.bridge);
    onChange(this.sheet, () => (this.tray.value = undefined));
    onChange(this.sheet, (sheet) => sheet && this.notices.dismissFailures());
    onChange(this.mode, () => this.notices.dismissFailures());
    // Entering a mode puts the drawing tool away, and that must not end the mode.
    onChange(this.toolName, (name) => name !== 'move' && this.enter(undefined));
    dropPlacesOnWorldChange(this);
  }

  get tool(): Tool {
    const symmetry = this.symmetry.value;
    const context = symmetry ? mirrored(this.toolContext, symmetry) : this.toolContext;
    return this.mode.value?.tool ?? TOOLS[this.toolName.value](context);
  }

  /** Leaves the present mode, for another or for none. */
  enter(mode: Mode | undefined): void {
    if (mode) this.toolName.value = 'move';
    this.mode.value?.lifetime.abort();
    this.tray.value = undefined;
    this.mode.value = mode;
  }

  /** The middle cell of a board that Random fills whole; otherwise, of what is in sight. */
  middle(): Point {
    const { width, height } = this.status.value!.topology;
    const seen = cellAt(this.animator.destination, this.visibleArea().middle);
    const small = Math.max(width, height) <= BOARD_SIDES.most;
    return { x: width && small ? 0n : seen.x, y: height && small ? 0n : seen.y };
  }

  /** Says whether the world accepted the command; if not, the user has been told why. */
  apply(command: Command): Promise<boolean> {
    if (command.type !== 'speed') this.settings.change({ welcomed: true });
    return this.notices.attempt('Nothing was changed', () => this.bridge.call('apply', command));
  }

  /** Says what is at a cell, and why; without one, asks for a tap. */
  async identify(cell?: Point): Promise<void> {
    this.sheet.value = undefined;
    await this.notices.attempt('Could not load “Identify”', async () =>
      (await import('../features/analysis/identifying.ts')).identify(this, cell),
    );
  }

  applyInRoom(command: RoomCommand): Promise<boolean> {
    return this.notices.attempt('Nothing was changed', () =>
      this.bridge.call('applyInRoom', command),
    );
  }

  /** Brings a world that has just been opened into view: its own, or else fitted and upright. */
  async showWorld(own?: View): Promise<void> {
    this.following.value = undefined;
    const view = own ? this.fitter.resume(own) : await this.fitter.viewAt(0);
    this.animator.stop();
    this.camera.jumpTo(view);
  }

  /** Beholds a world that the user chose, and who so needs the first hint no longer. */
  async showChosenWorld(own?: View): Promise<void> {
    await this.showWorld(own);
    this.settings.change({ welcomed: true });
  }
}
