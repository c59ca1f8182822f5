import { untracked } from '@preact/signals-core';
import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { showAddress } from '../../shared/address-bar.ts';
import { GameSheet } from '../play/game-sheet.ts';
import './game-screen.ts';
import { LinkedMatch } from './linked-match.ts';
import { LocalMatch, opponentNamed } from './local-match.ts';
import type { DuelChoice, Match } from './match.ts';

/** Keeps one match open, and named in the address, for as long as the sheet is. */
@customElement('petri-duel-sheet')
export default class DuelSheet extends GameSheet {
  @property({ attribute: false }) input?: DuelChoice;

  @state() private match?: Match;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.match?.close();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { input } = this;
    if (!input || !changed.has('input')) return;
    this.match?.close();
    // A new match reads its own signals, which are not this element's concern.
    this.match = untracked(() =>
      'room' in input ? new LinkedMatch(input.room) : new LocalMatch(opponentNamed(input.opponent)),
    );
    showAddress(this.match.link);
  }

  override render(): unknown {
    const { app, match } = this;
    return (
      match &&
      keyed(match, html`<petri-duel-screen .app=${app} .match=${match}></petri-duel-screen>`)
    );
  }
}
