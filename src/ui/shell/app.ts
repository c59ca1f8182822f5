import { signal } from '@preact/signals-core';
import type { View } from '../../camera/view.ts';
import { BoardClient } from '../../client/board-client.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { Symmetry } from '../../core/geometry/symmetry.ts';
import type { Pattern } from '../../core/pattern.ts';
import { onChange } from '../../core/signals.ts';
import type { RoomCommand } from '../../rooms/remote-world.ts';
import type { RoomStatus } from '../../rooms/room-status.ts';
import { WorkerBridge } from '../../rpc/worker-bridge.ts';
import type { Events } from '../../worker/protocol.ts';
import type { Requests } from '../../worker/requests/requests.ts';
import type { Command } from '../../world/commands.ts';
import { Installer } from '../features/install/installer.ts';
import type { Mode } from '../shared/mode.ts';
import { Notices } from '../shared/notices.ts';
import { Settings } from '../shared/settings.ts';
import type { SheetName } from './sheets.ts';
import { dropPlacesOnWorldChange } from './world-change.ts';

type TrayName = 'speed' | 'density';

export type AppBridge = WorkerBridge<Requests, Events>;

function createWorker(): Worker {
  return new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' });
}

/** What the components are bound to: the worker's reports, and the state of the interface. */
export class App {
  readonly notices = new Notices();
  readonly settings = new Settings();
  readonly installer = new Installer();
  readonly board: BoardClient<AppBridge> = new BoardClient(new WorkerBridge(createWorker), {
    theme: this.settings.theme,
    attempt: (failure, task) => this.notices.attempt(failure, task),
    modeTool: () => this.mode.value?.tool,
    symmetry: () => this.symmetry.value,
    coveredFrom: () => (this.mode.value ? this.topOfBars() : undefined),
    dismiss: () => this.closeTray(),
    onLongPress: (cell) => void this.identify(cell),
    onCommand: ({ type }) => type !== 'speed' && this.settings.change({ welcomed: true }),
  });

  /** See the worker's event of this name. */
  readonly origin = signal<Pattern | undefined>(undefined);
  /** Present while that world is a shared room. */
  readonly room = signal<RoomStatus | undefined>(undefined);
  /** While there is one, it has the board in place of Move or Draw. Change it with `enter`. */
  readonly mode = signal<Mode | undefined>(undefined);
  readonly toolName = this.board.toolName;
  readonly symmetry = signal<Symmetry | undefined>(undefined);
  readonly sheet = signal<SheetName | undefined>(undefined);
  readonly tray = signal<TrayName | undefined>(undefined);
  readonly timelineShown = signal(false);

  /** How far up the hint and a mode's bar reach, from the middle. The shell sets this. */
  topOfBars: () => number = () => innerHeight / 2;

  constructor() {
    this.board.bridge.on('origin', (origin) => (this.origin.value = origin));
    this.board.bridge.on('room', (room) => (this.room.value = room));
    this.notices.listenTo(this.board.bridge);
    onChange(this.sheet, () => (this.tray.value = undefined));
    onChange(this.sheet, (sheet) => sheet && this.notices.dismissFailures());
    onChange(this.mode, () => this.notices.dismissFailures());
    // Entering a mode puts the drawing tool away, and that must not end the mode.
    onChange(this.board.toolName, (name) => name !== 'move' && this.enter(undefined));
    dropPlacesOnWorldChange(this);
  }

  /** Leaves the present mode, for another or for none. */
  enter(mode: Mode | undefined): void {
    if (mode) this.board.toolName.value = 'move';
    this.mode.value?.lifetime.abort();
    this.tray.value = undefined;
    this.mode.value = mode;
  }

  /** Says whether the world accepted the command; if not, the user has been told why. */
  apply(command: Command): Promise<boolean> {
    return this.board.apply(command);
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

  /** Says whether one was open. */
  private closeTray(): boolean {
    const open = Boolean(this.tray.value);
    this.tray.value = undefined;
    return open;
  }
}
