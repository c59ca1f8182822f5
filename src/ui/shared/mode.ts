import type { ReadonlySignal } from '@preact/signals-core';
import type { TemplateResult } from 'lit';
import type { Tool } from '../../client/input/tools/tool.ts';
import type { IconName } from './icons.ts';

/** A button of the tool bar; without an icon, only a key. */
export interface BarButton {
  readonly label: string;
  readonly icon?: IconName;
  /** As `chordOf` spells them. They come before the app's own. */
  readonly keys?: readonly string[];
  readonly look?: 'primary' | 'on';
  /** A double tap counts as one. */
  readonly once?: boolean;
  run(): unknown;
}

export interface Bar {
  readonly name: string;
  /** One line of guidance. */
  readonly hint?: string;
  readonly buttons: readonly BarButton[];
  readonly above?: TemplateResult;
}

/** A tool with a state and a bar of its own, such as a stamp. It has the board until it is left. */
export interface Mode {
  readonly tool: Tool;
  readonly bar: ReadonlySignal<Bar>;
  /** Shown in place of the bar, whose keys still work. */
  readonly card?: HTMLElement;
  /** It presents a world, and has nothing in hand: a pasted pattern opens as it would without it. */
  readonly isScene?: boolean;
  /** Called after an undo or a redo. */
  retrace?(way: 'undo' | 'redo'): void;
  /** Aborted when the mode is left, to take away its marks and subscriptions. */
  readonly lifetime: AbortController;
}
