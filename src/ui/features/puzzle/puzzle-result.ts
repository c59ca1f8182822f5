import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isOnTime, streakOf } from '../../../puzzle/progress.ts';
import { cluesOfTries, formatEffort, praiseOf, shareText } from '../../../puzzle/wording.ts';
import { copyText } from '../../shared/clipboard.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { canShare, share } from '../../shared/system-share.ts';
import { linkToPuzzle } from './link.ts';
import { clueSign, signs } from './marks.ts';
import type { PuzzlePlay } from './puzzle-play.ts';
import { isAnyUnsaved, savedDay, savedDays } from './saved-puzzles.ts';
import { today } from './today.ts';

const SPARKS = 28;

/** The ending: how it went, the streak, and a way to tell others. */
@customElement('petri-puzzle-result')
export class PuzzleResult extends PetriElement {
  static override styles = [
    forms,
    actionRow,
    signs,
    css`
      :host {
        position: relative;
        place-items: end center;
        pointer-events: none;
      }
      .floating {
        display: grid;
        gap: 4px;
        width: min(100% - 16px, 360px);
        padding: 12px;
        text-align: center;
        animation: proclaim 450ms 700ms var(--ease) backwards;
      }
      h4 {
        margin: 0;
        color: var(--accent);
        font-size: 1.5rem;
        line-height: 1.1;
      }
      .tries {
        display: flex;
        flex-wrap: wrap;
        gap: 4px 10px;
        justify-content: center;
      }
      .tries span {
        display: flex;
        gap: 1px;
      }
      .actions {
        margin-top: 4px;
      }
      i {
        position: absolute;
        top: 40%;
        left: calc(50% - 7px);
        width: 14px;
        height: 14px;
        border-radius: 4px;
        background: var(--accent);
        opacity: 0;
        pointer-events: none;
        animation: burst 1200ms ease-out;
      }
      i:nth-child(3n) {
        background: var(--highlight);
      }
      @keyframes burst {
        0% {
          transform: rotate(var(--turn)) translateX(0) scale(0.4);
        }
        15%,
        65% {
          opacity: 1;
        }
        100% {
          transform: rotate(var(--turn)) translateX(var(--reach)) rotate(200deg);
        }
      }
      @keyframes proclaim {
        from {
          opacity: 0;
          scale: 0.6;
        }
      }
    `,
  ];

  @property({ attribute: false }) play!: PuzzlePlay;

  @state() private copied = false;
  @state() private errorText = '';

  override render(): TemplateResult {
    const { puzzle, progress } = this.play;
    const { current, best } = streakOf(savedDays(), today.value);
    const streak = isOnTime(progress) ? current : 0;
    const text = shareText(puzzle, progress, streak, linkToPuzzle(puzzle.day));
    const isTodayOpen = !savedDay(today.value)?.solvedOn;
    const notes = [
      streak > 0 && `Streak ${streak}`,
      streak > 0 && best > streak && `Best ${best}`,
      !isTodayOpen && 'Next puzzle at midnight',
      isAnyUnsaved() && 'This browser will not store it',
    ];
    return html`${Array.from({ length: SPARKS }, (_, at) => spark(at))}
      <div class="floating">
        <h4>${praiseOf(progress)}</h4>
        <p>Solved in ${formatEffort(progress)}</p>
        <p class="tries" aria-hidden="true">
          ${cluesOfTries(puzzle, progress).map((clues) => html`<span>${clues.map(clueSign)}</span>`)}
        </p>
        <p class="note">${notes.filter(Boolean).join(' · ')}</p>
        <div class="actions">
          <button class="primary" aria-live="polite" @click=${() => this.tell(text)}>
            ${icon('share')} ${this.copied ? 'Copied' : 'Share result'}
          </button>
          ${isTodayOpen ? html`<button aria-label="Today’s puzzle" @click=${this.openToday}>Today’s</button>` : nothing}
        </div>
        ${errorLine(this.errorText)}
      </div>`;
  }

  private openToday(): void {
    this.app.sheet.open('puzzle', today.value);
  }

  private async tell(text: string): Promise<void> {
    const hasSheet = canShare({ text });
    this.errorText = await errorTextOf('Could not share', () =>
      hasSheet ? share({ text }) : copyText(Promise.resolve(text)),
    );
    this.copied = !hasSheet && !this.errorText;
  }
}

function spark(at: number): TemplateResult {
  return html`<i style="--turn: ${at / SPARKS}turn; --reach: ${90 + ((at * 37) % 65)}px"></i>`;
}
