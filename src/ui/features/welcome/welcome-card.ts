import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Vector } from '../../../camera/matrix.ts';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { controls, RAIL } from '../../shared/styles/controls.ts';
import type { PointingHand } from './pointing-hand.ts';
import './pointing-hand.ts';

/** Says what Petri is, and offers the two ways on. */
@customElement('petri-welcome-card')
export class WelcomeCard extends PetriElement<App> {
  static override styles = [
    controls,
    actionRow,
    css`
      section {
        position: relative;
        padding: 14px 10px 10px;
      }
      h2,
      p {
        margin: 0 10px;
      }
      h2 {
        margin-right: 40px;
        font-size: 1.125rem;
        letter-spacing: -0.01em;
        line-height: 1.25;
      }
      p {
        margin-top: 2px;
        color: var(--soft-ink);
        font-size: 0.875rem;
      }
      .round {
        position: absolute;
        top: 0;
        right: 0;
        color: var(--soft-ink);
      }
      .actions {
        margin-top: 10px;
        font-size: 0.9375rem;
      }
      @media ${RAIL} {
        section {
          padding-top: 10px;
        }
        h2 {
          font-size: 1rem;
        }
        .actions {
          margin-top: 6px;
        }
      }
    `,
  ];

  dismiss!: () => void;
  /** What the hand does where it presses. */
  touch!: (at: Vector) => void;

  @query('petri-pointing-hand') private hand?: PointingHand;

  /** The user has touched the board, and needs no showing for a while. */
  rest(): void {
    this.hand?.rest();
  }

  override render(): TemplateResult {
    const { app } = this;
    return html`<petri-pointing-hand .app=${app} .press=${this.touch}></petri-pointing-hand>
      <section class="floating arriving" aria-labelledby="title">
        <h2 id="title">The Game of Life</h2>
        <p>Four simple rules grow all of this. Touch it.</p>
        <div class="actions">
          <button @click=${() => app.sheet.open('tour')}>Take the tour</button>
          <button class="primary" @click=${() => app.sheet.open('wonders')}>See wonders</button>
        </div>
        <button class="round" aria-label="Dismiss" @click=${this.dismiss}>${icon('close')}</button>
      </section>`;
  }
}
