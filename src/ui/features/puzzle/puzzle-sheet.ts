import { untracked } from '@preact/signals-core';
import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { isDay } from '../../../puzzle/days.ts';
import { showAddress } from '../../shared/address-bar.ts';
import { GameSheet } from '../play/game-sheet.ts';
import { linkToPuzzle } from './link.ts';
import { PuzzlePlay } from './puzzle-play.ts';
import './puzzle-screen.ts';
import type { PuzzleScreen } from './puzzle-screen.ts';
import { checkToday } from './today.ts';

/** Keeps one day's puzzle open, past midnight too, and named in the address. */
@customElement('petri-puzzle-sheet')
export default class PuzzleSheet extends GameSheet {
  @property({ attribute: false }) input?: string;

  @state() private play?: PuzzlePlay;

  override willUpdate(changed: PropertyValues<this>): void {
    const { input } = this;
    if (input === undefined || !changed.has('input')) return;
    this.play = untracked(() => new PuzzlePlay(isDay(input) ? input : checkToday()));
    showAddress(linkToPuzzle(this.play.puzzle.day));
  }

  /** The button that led to another day has gone with the last day's screen. */
  override updated(changed: PropertyValues): void {
    if (changed.get('play')) {
      void this.renderRoot.querySelector<PuzzleScreen>('petri-puzzle-screen')?.focusGoal();
    }
  }

  override render(): unknown {
    const { app, play, input = '' } = this;
    const isMistyped = !isDay(input) && !['', 'today'].includes(input);
    return (
      play &&
      keyed(
        play,
        html`<petri-puzzle-screen
          .app=${app}
          .play=${play}
          .remark=${isMistyped ? 'That link names no day, so here is today’s puzzle.' : ''}
        ></petri-puzzle-screen>`,
      )
    );
  }
}
