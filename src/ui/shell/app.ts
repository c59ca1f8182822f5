import { signal } from '@preact/signals-core';
import type { View } from '../../camera/view.ts';
import { BoardClient } from '../../client/board-client.ts';
import { mirrored } from '../../client/input/tools/mirrored.ts';
import type { Tool, ToolContext } from '../../client/input/tools/tool.ts';
import { TOOLS, type ToolName } from '../../client/input/tools/tools.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { Symmetry } from '../../core/geometry/symmetry.ts';
import { isOnBoard } from '../../core/geometry/topology.ts';
import type { Pattern } from '../../core/pattern.ts';
import { onChange } from '../../core/signals.ts';
import type { RoomCommand } from '../../rooms/remote-world.ts';
import type { RoomStatus } from '../../rooms/room-status.ts';
import type { Command } from '../../world/commands.ts';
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
  readonly board: BoardClient = new BoardClient({
    attempt: (failure, task) => this.notices.attempt(failure, task),
    coveredFrom: () => (this.mode.value ? this.topOfBars() : undefined),
  });
  readonly notices = new Notices();
  readonly settings = new Settings();
  readonly installer = new Installer();

  /** See the worker's event of this name. */
  readonly origin = signal<Pattern | undefined>(undefined);
  /** Present while that world is a shared room. */
  readonly room = signal<RoomStatus | undefined>(undefined);
  readonly toolName = signal<ToolName>('move');
  /** While there is one, it has the board in place of that tool. Change it with `enter`. */
  readonly mode = signal<Mode | undefined>(undefined);
  readonly symmetry = signal<Symmetry | undefined>(undefined);
  readonly sheet = signal<SheetName | undefined>(undefined);
  readonly tray = signal<TrayName | undefined>(undefined);
  readonly timelineShown = signal(false);

  /** How far up the hint and a mode's bar reach, from the middle. The shell sets this. */
  topOfBars: () => number = () => innerHeight / 2;

  private readonly toolContext: ToolContext = {
    view: () => this.board.camera.view.value,
    apply: (command) => void this.apply(command),
    zoomIn: (about) => this.board.animator.zoom(TAP_ZOOM, about),
    identify: (cell) => void this.identify(cell),
    ring: (cell) => {
      const topology = this.board.status.value?.topology;
      if (topology && isOnBoard(topology, cell)) this.board.marks.ring(cell);
    },
  };

  constructor() {
    this.board.bridge.on('origin', (origin) => (this.origin.value = origin));
    this.board.bridge.on('room', (room) => (this.room.value = room));
    this.notices.listenTo(this.board.bridge);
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

  /** Says whether the world accepted the command; if not, the user has been told why. */
  apply(command: Command): Promise<boolean> {
    if (command.type !== 'speed') this.settings.change({ welcomed: true });
    return this.notices.attempt('Nothing was changed', () =>
      this.board.bridge.call('apply', command),
    );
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
      this.board.bridge.call('applyInRoom', command),
    );
  }

  /** Shows a world that the user opened, and hides the first-visit hint. */
  async showChosenWorld(own?: View): Promise<void> {
    await this.board.showWorld(own);
    this.settings.change({ welcomed: true });
  }
}
