import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { counted } from '../../../core/phrases.ts';
import {
  lettersFor,
  NEIGHBOUR_OFFSETS,
  shapeOfLetter,
  type Neighbours,
} from '../../../core/rules/neighbourhood.ts';
import { countsOf, toggleLetter, type Transition } from '../../../core/rules/rule-counts.ts';
import type { LifeLikeRule } from '../../../core/rules/rule.ts';
import { choice } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';

/** None and all eight have only one shape. */
const COUNTS = [1, 2, 3, 4, 5, 6, 7];

const VERBS: Record<Transition, string> = { birth: 'Born', survival: 'Survives' };

/** A toggle with a picture for each of Hensel's letters. It fires `choose` with the rule that results. */
@customElement('petri-letter-picker')
export class LetterPicker extends LitElement {
  static override styles = [
    forms,
    css`
      summary {
        box-sizing: border-box;
        min-height: var(--control);
        padding: 14px 0;
        color: var(--accent);
        font-size: 0.9375rem;
        font-weight: 600;
        cursor: pointer;
      }
      .letters {
        display: grid;
        gap: 14px;
        padding-bottom: 12px;
      }
      .chips.shapes {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
        gap: 4px;
      }
      .chips.shapes button {
        display: grid;
        gap: 2px;
        justify-items: center;
        padding: 7px 0 4px;
        font-size: 0.8125rem;
      }
      svg {
        width: 33px;
        fill: currentColor;
      }
      .dead {
        opacity: 0.16;
      }
    `,
  ];

  /** Of eight neighbours, and spelled in counts. */
  @property({ attribute: false }) rule!: LifeLikeRule;
  @state() private transition: Transition = 'birth';
  @state() private open = false;

  /** A rule that came with letters shows them. */
  override connectedCallback(): void {
    super.connectedCallback();
    const lettered = (['birth', 'survival'] as const).find((transition) =>
      countsOf(this.rule, transition).includes('some'),
    );
    this.open = Boolean(lettered);
    this.transition = lettered ?? 'birth';
  }

  override render(): TemplateResult {
    const toggled = ({ target }: Event): boolean =>
      (this.open = (target as HTMLDetailsElement).open);
    return html`<details .open=${this.open} @toggle=${toggled}>
      <summary>Pick by where the neighbours lie</summary>
      ${this.open ? this.letters() : nothing}
    </details>`;
  }

  private letters(): TemplateResult {
    return html`<div class="letters">
      ${choice<Transition>(
        'Hensel’s letters for',
        [
          ['birth', 'Birth'],
          ['survival', 'Survival'],
        ],
        this.transition,
        (chosen) => (this.transition = chosen),
      )}
      ${COUNTS.map(
        (count) =>
          html`<fieldset>
            <legend>${VERBS[this.transition]} with ${counted(count, 'neighbour')}</legend>
            <div class="chips shapes">
              ${lettersFor(count).map((letter) => this.toggle(count, letter))}
            </div>
          </fieldset>`,
      )}
    </div>`;
  }

  private toggle(count: number, letter: string): TemplateResult {
    const { rule, transition } = this;
    const shape = shapeOfLetter(count, letter);
    const choose = (): boolean =>
      this.dispatchEvent(
        new CustomEvent('choose', { detail: toggleLetter(rule, transition, count, letter) }),
      );
    return html`<button type="button" aria-pressed=${rule[transition][shape]!} @click=${choose}>
      ${pictureOf(shape, transition)}${count}${letter}
    </button>`;
  }
}

/** The cell in the middle is a ring if it is yet to be born. */
function pictureOf(shape: Neighbours, transition: Transition): TemplateResult {
  const neighbours = NEIGHBOUR_OFFSETS.map(
    ([x, y], bit) => svg`<rect class=${(shape >> bit) & 1 ? 'alive' : 'dead'}
      x=${x - 0.42} y=${y - 0.42} width="0.84" height="0.84" rx="0.22" />`,
  );
  return html`<svg viewBox="-1.5 -1.5 3 3" aria-hidden="true">
    ${neighbours}
    <circle
      r="0.2"
      stroke="currentColor"
      stroke-width="0.1"
      fill=${transition === 'birth' ? 'none' : 'currentColor'}
    />
  </svg>`;
}
