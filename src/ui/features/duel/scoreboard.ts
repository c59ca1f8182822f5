import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SIDES, type Side } from '../../../duel/board.ts';
import {
  MOST_MOVES,
  PASS,
  play,
  resultOf,
  scoreOf,
  sideToMove,
  type Move,
  type Position,
} from '../../../duel/game.ts';
import { controls } from '../../shared/styles/controls.ts';
import { piece, pieces } from './pieces.ts';
import { SIDE_NAMES } from './wording.ts';

/** Each side's cells, now and after the next generation, and whose turn it is. */
@customElement('petri-duel-scoreboard')
export class Scoreboard extends LitElement {
  static override styles = [
    controls,
    pieces,
    css`
      :host {
        --square: 22px;

        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(92px, 1fr));
        gap: 6px;
        font-variant-numeric: tabular-nums;
        line-height: 1.15;
      }
      .player {
        display: grid;
        grid-template-columns: 18px minmax(0, 1fr);
        column-gap: 6px;
        align-content: center;
        align-items: center;
        min-height: var(--control);
        padding: 0 4px 0 8px;
        border: 2px solid transparent;
        border-radius: var(--radius);
        transition: border-color 240ms;
      }
      .to-move {
        border-color: var(--side);
        background: color-mix(in srgb, var(--side) 9%, transparent);
      }
      .piece {
        justify-self: center;
      }
      bdi {
        grid-column: 1 / -1;
        overflow: hidden;
        font-size: 0.75rem;
        font-weight: 600;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .cells {
        white-space: nowrap;
      }
      b {
        font-size: min(1.25rem, 6.25vw);
      }
      small {
        color: var(--soft-ink);
        font-size: min(0.8125rem, 4vw);
      }
    `,
  ];

  @property({ attribute: false }) position!: Position;
  @property({ attribute: false }) move?: Move;
  @property({ attribute: false }) names: readonly string[] = [];

  override render(): TemplateResult[] {
    return SIDES.map((side) => this.player(side));
  }

  private player(side: Side): TemplateResult {
    const { position, move = PASS, names } = this;
    const result = resultOf(position);
    const [now, next] = [scoreOf(position)[side], scoreOf(play(position, move))[side]];
    const isLit = side === (result ? result.winner : sideToMove(position));
    const left = `${MOST_MOVES - position.generation} moves left`;
    const coming = result ? '' : `, ${next} next${isLit ? `, to move, ${left}` : ''}`;
    return html`<div
      class="player side-${side} ${isLit ? 'to-move' : ''}"
      role="img"
      aria-label="${names[side]}: ${now} ${SIDE_NAMES[side].one}s${coming}"
    >
      <bdi>${names[side]}</bdi> ${piece(side)}
      <span class="cells"><b>${now}</b>${result ? nothing : html`<small>→${next}</small>`}</span>
    </div>`;
  }
}
