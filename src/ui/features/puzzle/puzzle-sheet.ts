import { untracked } from '@preact/signals-core';
import { css, html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { isDay } from '../../../puzzle/days.ts';
import { linkTo } from '../../../rooms/address.ts';
import { showAddress } from '../../shared/address-bar.ts';
import { PetriElement } from '../../shared/element.ts';
import { holdStill } from '../../shared/hold-still.ts';
import { SITE } from '../rooms/server.ts';
import { currentRoom } from '../rooms/state.ts';
import { linkToPuzzle } from './link.ts';
import { PuzzlePlay } from './puzzle-play.ts';
import './puzzle-screen.ts';
import { checkToday } from './today.ts';

/** Keeps one day's puzzle open, past midnight too, and named in the address. */
@customElement('petri-puzzle-sheet')
export default class PuzzleSheet extends PetriElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  @property({ attribute: false }) input?: string;

  @state() private play?: PuzzlePlay;

  private readonly lifetime = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    holdStill(this.app.board, this.lifetime.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lifetime.abort();
    const room = currentRoom.value;
    showAddress(room ? linkTo(room.address) : SITE);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { input } = this;
    if (input === undefined || !changed.has('input')) return;
    this.play = untracked(() => new PuzzlePlay(isDay(input) ? input : checkToday()));
    showAddress(linkToPuzzle(this.play.puzzle.day));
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
