import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { boundsOf, populationOf } from '../../../core/cells/cells.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { capitalised } from '../../../core/phrases.ts';
import { liveCellsOf } from '../../../core/rules/convert-cells.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { Choice, Readable } from '../../../formats/choices.ts';
import { stillOf } from '../../../library/preview-animation.ts';
import { PetriElement } from '../../shared/element.ts';
import '../../shared/preview.ts';
import { forms } from '../../shared/styles/forms.ts';
import { patternRows } from '../../shared/styles/pattern-rows.ts';
import { formatCount } from '../../shared/wording.ts';
import type { PatternQuestion } from './pattern-question.ts';

@customElement('petri-choose-pattern-sheet')
export default class ChoosePatternSheet extends PetriElement {
  static override styles = [
    forms,
    patternRows,
    css`
      .stamp {
        align-items: center;
      }
      .refused {
        padding: 8px 12px;
        color: var(--soft-ink);
      }
    `,
  ];

  @property({ attribute: false }) input?: PatternQuestion;

  override render(): unknown {
    const asked = this.input;
    if (!asked) return nothing;
    const readable = asked.choices.filter((choice) => choice.pattern !== undefined);
    const all = html`<button class="confirm" @click=${() => this.choose(asked, readable)}>
      Open all ${readable.length}
    </button>`;
    // A preview is made once, so another question needs new ones.
    return keyed(
      asked,
      html`<ul>
          ${asked.choices.map((choice, index) => this.row(asked, choice, `Pattern ${index + 1}`))}
        </ul>
        ${asked.verb === 'Open' && readable.length > 1 ? all : nothing}`,
    );
  }

  private row(asked: PatternQuestion, choice: Choice, unnamed: string): TemplateResult {
    if (!choice.pattern) {
      return html`<li class="refused">
        <span class="words">
          <b>${unnamed} cannot be read</b>
          <small>${capitalised(choice.refusal)}.</small>
        </span>
      </li>`;
    }
    const { pattern, warnings } = choice;
    return html`<li>
      <button class="stamp" @click=${() => this.choose(asked, [choice])}>
        <petri-preview .produce=${() => stillOf(pattern)}></petri-preview>
        <span class="words">
          <b><span class="unseen">${asked.verb} </span>${pattern.name ?? unnamed}</b>
          <small class="facts">${factsOf(pattern)}</small>
          ${warnings.map((warning) => html`<small>${capitalised(warning)}.</small>`)}
        </span>
      </button>
    </li>`;
  }

  private choose(asked: PatternQuestion, chosen: readonly Readable[]): void {
    // A second tap may come before the sheet has gone.
    if (!this.app.sheet.name.value) return;
    this.app.sheet.close();
    asked.take(chosen);
  }
}

function factsOf({ cells, rule }: Pattern): string {
  const { width, height } = boundsOf(cells);
  const population = populationOf(liveCellsOf({ cells, rule }));
  return [
    `${formatCount(width)} × ${formatCount(height)}`,
    `${formatCount(population)} ${population === 1n ? 'cell' : 'cells'}`,
    nameOfRule(rule.notation) ?? rule.notation,
  ].join(' · ');
}
