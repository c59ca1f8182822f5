// What a feature tells the app about itself. Each has a `feature.ts`, named in `features/list.ts`.
// Those files are in the first frame, so they load whatever is large when it is first used.

import { nothing, type TemplateResult } from 'lit';
import type { View } from '../../camera/view.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { Symmetry } from '../../core/geometry/symmetry.ts';
import type { Capabilities } from '../../world/capabilities.ts';
import type { WorldStatus } from '../../world/world.ts';
import type { IconName } from './icons.ts';
import type { Bar } from './mode.ts';

/** Each feature adds a line: `{ sheets: 'a' | 'b'; actions: 'c' }`, with `never` for none. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface FeatureNames {}

/** For each sheet that is opened with a value, its type. The sheet gets it as `input`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface SheetInputs {}

export type SheetName = FeatureNames[keyof FeatureNames]['sheets'];
export type ActionName = FeatureNames[keyof FeatureNames]['actions'];

export interface Feature<Name extends keyof FeatureNames> extends Partial<Slots> {
  readonly sheets: Record<FeatureNames[Name]['sheets'], Sheet>;
  readonly actions: Record<FeatureNames[Name]['actions'], Action>;
  /** Its rows for this world. Within a section, rows are in the order of the list of features. */
  menu?(world: WorldStatus): Partial<Record<MenuSection, readonly (MenuRow | false)[]>>;
  /** Called after the first frame, or once the first world has failed to open. */
  start?(): unknown;
}

export interface Sheet {
  readonly title: string;
  /**
   * `wide`: two columns where there is room. `list`: that, and the whole height however few rows it
   * has. `form`: wide on a phone held sideways. `lesson`: there, a lesson board beside the heading.
   * `screen`: a phone's whole screen, with nothing of the frame but Close.
   */
  readonly shape?: 'wide' | 'list' | 'form' | 'lesson' | 'screen';
  /** The address `?sheet=NAME` opens it, as the shortcuts on the installed app's icon do. */
  readonly linkable?: boolean;
  load(): Promise<{ default: new () => HTMLElement }>;
}

/** Something that a button or a key does. */
export interface Action {
  /** Its place in the shortcuts sheet, which lists them all. */
  readonly order: number;
  readonly label: string;
  /** As `chordOf` spells them. The first is the one that is shown. */
  readonly keys: readonly string[];
  /** In a world without this, its button is disabled and its keys do nothing. */
  readonly needs?: keyof Capabilities;
  /** For an action that shows and hides something. */
  isOn?(): boolean;
  run(): unknown;
}

export function isAvailable({ needs }: Action, { capabilities }: WorldStatus): boolean {
  return !needs || Boolean(capabilities[needs]);
}

/**
 * `explore`: things to see and play. `world`: what the present world is, and `tools`: what works on
 * it. `worlds`: the ways to another. The menu must fit a phone, so a new row needs a good reason.
 */
export type MenuSection = 'explore' | 'world' | 'tools' | 'worlds' | 'app';

export interface MenuRow {
  readonly icon: IconName;
  readonly label: string;
  readonly detail?: string;
  run(): unknown;
}

/** What the shell asks of the features. The first that gives anything but `undefined` is heard. */
export interface Slots {
  /** Has a new worker open a world, and gives that world's own view. */
  openFirstWorld(): Promise<View | undefined>;
  /** Shows something in place of that world, and resolves at its first frame. */
  firstScreen(): Promise<void> | undefined;
  /** Beside the menu's button. */
  badge(): TemplateResult | undefined;
  /** In place of the dock's Random. */
  dockButton(): DockButton | undefined;
  panel(): Panel | undefined;
  /** The tray that `app.tray` names, if it is this feature's. */
  tray(): TemplateResult | undefined;
  /** The tool bar, while no mode has it. */
  toolBar(): Bar | undefined;
  /** In place of the shell's line of guidance. An empty one shows none. */
  hint(world: WorldStatus): string | undefined;
  /** What Move and Draw mirror their edits by. */
  symmetry(): Symmetry | undefined;
  /** A cell was pressed and held. */
  longPress(cell: Point): unknown;
}

export interface DockButton {
  readonly action: ActionName;
  readonly icon: IconName;
  readonly caption: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** Stands above the dock, and takes its height from the board's visible area. */
interface Panel {
  readonly height: 'short' | 'tall';
  readonly content: TemplateResult | typeof nothing;
}
