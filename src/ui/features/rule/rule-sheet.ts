import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { PetriError } from '../../../core/errors.ts';
import { parseTopology } from '../../../core/geometry/topology-parser.ts';
import { isUnbounded, type Topology } from '../../../core/geometry/topology.ts';
import { historyOf, whyNoHistory } from '../../../core/rules/history.ts';
import {
  countsOf,
  hasCounts,
  toggleCount,
  type Transition,
} from '../../../core/rules/rule-counts.ts';
import { LIFE, parseRule } from '../../../core/rules/rule-notation.ts';
import { liveRuleOf, type Rule } from '../../../core/rules/rule.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chip, chips, choice } from '../../shared/sheet-parts.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms } from '../../shared/styles/forms.ts';
import '../board-size/reshape-losses.ts';
import '../discover/rule-survey.ts';
import { describeRule } from './describe-rule.ts';
import { KeptTables, keptTablesStyles } from './kept-tables.ts';
import './letter-picker.ts';
import { presetFor } from './preset-list.ts';
import { tryRule } from './try-rule.ts';

type Suffix = 'None' | 'History' | 'Super';

/** Presets, toggles and a text field, all editing one text. Nothing runs until it is confirmed. */
@customElement('petri-rule-sheet')
export default class RuleSheet extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    keptTablesStyles,
    css`
      .error,
      .reading {
        margin-top: -10px;
      }
      .reading {
        display: grid;
        gap: 4px;
        overflow-wrap: anywhere;
      }
      petri-letter-picker {
        margin: -12px 0;
      }
      footer {
        position: sticky;
        bottom: 0;
        display: grid;
        grid-auto-columns: 1fr;
        grid-auto-flow: column;
        gap: 8px;
        background: var(--surface);
        box-shadow: 0 32px 0 44px var(--surface);
      }
      footer .confirm {
        box-shadow: none;
      }
      .confirm.try:enabled {
        background: var(--well);
        color: inherit;
      }
      .counts .chips {
        display: grid;
        grid-template-columns: repeat(5, 1fr);
        gap: 4px;
      }
      .counts button {
        padding: 0;
      }
      @media (min-width: 504px) {
        .counts .chips {
          grid-template-columns: repeat(9, 1fr);
        }
      }
      .chips [aria-pressed='mixed'] {
        background: var(--accent-wash);
        box-shadow: inset 0 0 0 2px var(--accent);
      }
      /* So that the toggles peep out, and invite a scroll. */
      @media ${SIDEWAYS} {
        form {
          gap: 6px;
        }
        .error,
        .reading {
          margin-top: 0;
        }
      }
    `,
  ];

  @state() private text = '';
  @state() private errorText = '';
  /** The last rule that made sense, which the toggles go on showing during a typo. */
  private rule: Rule = LIFE;
  private worldRule: Rule = LIFE;
  /** A board is changed only if the text names one. */
  private topology?: Topology;
  private readonly kept = new KeptTables(this, (name) => this.choose(name));

  override connectedCallback(): void {
    super.connectedCallback();
    this.worldRule = this.app.board.rule.value!;
    this.read(this.worldRule.notation);
    // A name may have been typed before they have loaded.
    void this.kept.load().then(() => this.read(this.text));
  }

  override render(): TemplateResult {
    const unusable = Boolean(this.errorText);
    return html`<form @submit=${this.submit}>
      <petri-preset-list
        .app=${this.app}
        .chosen=${unusable ? undefined : this.rule.notation}
        @choose=${({ detail }: CustomEvent<string>) => this.choose(detail)}
      ></petri-preset-list>
      <label class="field">
        <span>Notation or name</span>
        <input
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-invalid=${Boolean(this.errorText)}
          aria-describedby=${this.errorText ? 'error' : 'reading'}
          .value=${this.text}
          @input=${(event: Event) => this.read((event.target as HTMLInputElement).value)}
        />
      </label>
      ${this.errorText ? errorLine(this.errorText, 'error') : this.reading()}
      <petri-rule-survey
        .app=${this.app}
        .rule=${unusable ? undefined : this.rule}
        @choose=${({ detail }: CustomEvent<string>) => this.choose(detail)}
      ></petri-rule-survey>
      ${this.toggles('birth', 'Born with this many neighbours')}
      ${this.toggles('survival', 'Survives with this many neighbours')} ${this.letters()}
      ${this.marks()} ${this.kept.render(this.app.board, unusable ? undefined : this.rule)}
      <footer>
        <button type="button" class="confirm try" ?disabled=${unusable} @click=${this.tryOut}>
          Try on a soup
        </button>
        <button class="confirm" ?disabled=${unusable}>Use this rule</button>
      </footer>
    </form>`;
  }

  private reading(): TemplateResult {
    const { app, rule, topology } = this;
    const mayResize =
      rule.kind === 'larger-than-life' && !isUnbounded(app.board.status.value!.topology);
    const mayLoseCells =
      topology ??
      (mayResize ||
        rule.states < this.worldRule.states ||
        liveRuleOf(rule).states < liveRuleOf(this.worldRule).states);
    return html`<div class="reading">
      <p id="reading" class="note" role="status">${describeRule(rule, topology)}</p>
      ${mayLoseCells ? html`<petri-reshape-losses .app=${app} .rule=${rule} .topology=${topology}></petri-reshape-losses>` : nothing}
    </div>`;
  }

  private toggles(transition: Transition, legend: string): TemplateResult | typeof nothing {
    const rule = liveRuleOf(this.rule);
    if (!hasCounts(rule)) return nothing;
    const toggles = countsOf(rule, transition).map((share, count) =>
      chip(String(count), share === 'some' ? 'mixed' : share === 'all', () =>
        this.orExplain(() => this.chooseMarked(toggleCount(rule, transition, count), this.suffix)),
      ),
    );
    return html`<div class="counts">${chips(legend, toggles)}</div>`;
  }

  private letters(): TemplateResult | typeof nothing {
    const rule = liveRuleOf(this.rule);
    if (!hasCounts(rule) || rule.neighbourhood !== 'moore') return nothing;
    const choose = ({ detail }: CustomEvent<Rule>): void => this.chooseMarked(detail, this.suffix);
    return html`<petri-letter-picker .rule=${rule} @choose=${choose}></petri-letter-picker>`;
  }

  private get suffix(): Suffix {
    return this.rule.kind === 'history' ? this.rule.suffix : 'None';
  }

  private marks(): TemplateResult | typeof nothing {
    const base = liveRuleOf(this.rule);
    if (whyNoHistory(base)) return nothing;
    return choice<Suffix>(
      'Trails and marks',
      [['None'], ['History'], ['Super']],
      this.suffix,
      (suffix) => this.chooseMarked(base, suffix),
    );
  }

  private chooseMarked(base: Rule, suffix: Suffix): void {
    this.choose((suffix === 'None' ? base : historyOf(base, suffix)).notation);
  }

  /** Replaces the rule in the text, and keeps any board that was typed after it. */
  private choose(notation: string): void {
    this.read(this.text.replace(/^[^:]*/, notation));
  }

  private read(text: string): void {
    this.text = text;
    // Two tables may have one name, so the rule can change where the text does not.
    this.requestUpdate();
    this.orExplain(() => {
      const [rule = '', board] = text.split(/:(.*)/);
      const boardAlone = board !== undefined && !rule.trim();
      this.rule = boardAlone
        ? this.worldRule
        : (this.kept.named(rule, this.worldRule) ?? parseRule(rule));
      this.topology = board === undefined ? undefined : parseTopology(board);
      this.errorText = '';
    });
  }

  private orExplain(task: () => void): void {
    try {
      task();
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      this.errorText = error.message;
    }
  }

  private async tryOut(): Promise<void> {
    const { app, rule } = this;
    this.errorText = await errorTextOf('Could not try it', () =>
      tryRule(app, rule, presetFor(rule.notation)),
    );
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const { app, rule, topology } = this;
    try {
      await app.board.bridge.call('apply', { type: 'reshape', rule, topology });
      if (topology) await app.board.showWorld();
      app.sheet.close();
    } catch (error) {
      this.errorText = (error as Error).message;
    }
  }
}
