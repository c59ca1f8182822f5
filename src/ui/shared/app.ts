import { signal, type ReadonlySignal } from '@preact/signals-core';
import type { View } from '../../camera/view.ts';
import { BoardClient } from '../../client/board-client.ts';
import { onChange } from '../../core/signals.ts';
import { WorkerBridge } from '../../rpc/worker-bridge.ts';
import type { AppBoard, ModeContext } from './contexts.ts';
import { FeatureSet, type AnyFeature } from './feature-set.ts';
import type { Mode } from './mode.ts';
import { Notices } from './notices.ts';
import { Settings } from './settings.ts';
import { SheetState } from './sheet-state.ts';

type TrayName = 'speed' | 'density' | 'looks';

function createWorker(): Worker {
  return new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' });
}

/** What all features share: the board, and the state of the shell around it. */
export class App implements ModeContext {
  readonly notices = new Notices();
  readonly settings = new Settings();
  readonly sheet = new SheetState();
  readonly features: FeatureSet;
  readonly board: AppBoard = new BoardClient(new WorkerBridge(createWorker), {
    theme: this.settings.theme,
    attempt: (failure, task) => this.notices.attempt(failure, task),
    modeTool: () => this.mode.value?.tool,
    symmetry: () => this.features.fill('symmetry'),
    coveredFrom: () => (this.mode.value ? this.topOfBars() : undefined),
    dismiss: () => this.closeTray(),
    onLongPress: (cell) => void this.features.fill('longPress', cell),
    onShown: (resumed) => this.beginScript(resumed),
    onCommand: ({ type }) => type !== 'speed' && this.settings.change({ welcomed: true }),
  });

  private readonly enteredMode = signal<Mode | undefined>(undefined);
  readonly mode: ReadonlySignal<Mode | undefined> = this.enteredMode;
  readonly tray = signal<TrayName | undefined>(undefined);

  /** Whether what waits for the first frame has come: touch, the sheets' frame, each `start`. */
  readonly started = signal(false);
  /** The shell sets this. */
  topOfBars: () => number = () => innerHeight / 2;

  constructor(features: readonly ((app: App) => AnyFeature)[]) {
    this.notices.listenTo(this.board.bridge);
    this.board.bridge.on('switched', () => (this.settings.sceneLook.value = undefined));
    onChange(this.sheet.name, () => (this.tray.value = undefined));
    onChange(this.sheet.name, (sheet) => sheet && this.notices.dismissFailures());
    onChange(this.mode, () => this.notices.dismissFailures());
    // Entering a mode puts the drawing tool away, and that must not end the mode.
    onChange(this.board.toolName, (name) => name !== 'move' && this.enter(undefined));
    this.features = new FeatureSet(features.map((create) => create(this)));
  }

  enter(mode: Mode | undefined): void {
    if (mode) this.board.toolName.value = 'move';
    this.mode.value?.lifetime.abort();
    this.tray.value = undefined;
    this.enteredMode.value = mode;
  }

  async showChosenWorld(own?: View): Promise<void> {
    await this.board.showWorld(own);
    this.settings.change({ welcomed: true });
  }

  private async beginScript(resumed: boolean): Promise<void> {
    await this.notices.attempt('Could not follow its script', async () =>
      this.board.script?.begin(resumed),
    );
  }

  /** Says whether one was open. */
  private closeTray(): boolean {
    const open = Boolean(this.tray.value);
    this.tray.value = undefined;
    return open;
  }
}
