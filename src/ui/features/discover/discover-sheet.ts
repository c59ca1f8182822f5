import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { counted, grouped } from '../../../core/phrases.ts';
import { LIFE, parseRule } from '../../../core/rules/rule-notation.ts';
import { liveRuleOf } from '../../../core/rules/rule.ts';
import type { FieldGuide, Find } from '../../../search/field-guide.ts';
import { isSearchable, searchableRule, whyNotSearchable } from '../../../search/searchable.ts';
import { wellKnownIn } from '../../../search/well-known.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf, reveal } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { chip, choice } from '../../shared/sheet-parts.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { discovery } from './discovery.ts';
import { pictureOf } from './find-tile.ts';
import './guide-grid.ts';
import { longLives, longLivesStyles } from './long-lives.ts';
import { remindOfSearch } from './reminder.ts';
import { showFind, showLongLife } from './show-soup.ts';
import './soup-belt.ts';
import { discoverStyles } from './styles.ts';
import { formatRule, titleOf } from './wording.ts';

const page = signal<'guide' | 'lives'>('guide');
/** The board's rule when the sheet last followed it. A guide chosen since then stays chosen. */
let followed: string | undefined;

@customElement('petri-discover-sheet')
export default class DiscoverSheet extends PetriElement<ModeContext> {
  static override styles = [forms, actionRow, discoverStyles, longLivesStyles];

  @state() private errorText = '';
  /** The guide that the user is being asked about forgetting. */
  @state() private forgetting?: FieldGuide;

  override connectedCallback(): void {
    super.connectedCallback();
    const rule = liveRuleOf(this.app.board.rule.value!);
    const follows = isSearchable(rule) && rule.notation !== followed && !discovery.running.value;
    followed = rule.notation;
    void discovery.choose(follows ? rule : discovery.rule.value);
    remindOfSearch(this.app);
  }

  override render(): TemplateResult {
    const { guide } = discovery;
    const [rule, running] = [discovery.rule.value, discovery.running.value];
    const spare = discovery.spareBattery.value;
    return html`
      ${keyed(rule, html`<petri-soup-belt .app=${this.app}></petri-soup-belt>`)}
      ${this.figures(guide)}
      <div class="actions">
        <button class="primary" @click=${() => (running ? discovery.pause() : discovery.start())}>
          ${icon(running ? 'pause' : 'play')} ${running ? 'Pause' : 'Search'}
        </button>
        <button aria-pressed=${spare} @click=${() => discovery.setSpareBattery(!spare)}>
          Spare battery
        </button>
      </div>
      ${this.problems()} ${this.latest()} ${this.rules()}
      <div class="chips">
        ${chip('Field guide', page.value === 'guide', () => (page.value = 'guide'))}
        ${chip('Longest lives', page.value === 'lives', () => (page.value = 'lives'))}
      </div>
      ${
        page.value === 'guide'
          ? html`<petri-guide-grid
              @choose=${({ detail }: CustomEvent<Find>) => this.open(detail)}
            ></petri-guide-grid>`
          : guide && this.lives(guide)
      }
    `;
  }

  private figures(guide?: FieldGuide): TemplateResult {
    const awaited = [...wellKnownIn(discovery.rule.value.notation).keys()];
    const found = awaited.filter((apgcode) => guide?.finds.has(apgcode));
    const figure = (label: string, value: string): TemplateResult =>
      html`<div>
        <dt>${label}</dt>
        <dd>${guide ? value : '…'}</dd>
      </div>`;
    return html`<dl>
      ${figure('Soups', grouped(guide?.soups ?? 0))}
      ${figure('Kinds', grouped(guide?.finds.size ?? 0))}
      ${awaited[0] ? figure('Well known', `${found.length} of ${awaited.length}`) : nothing}
    </dl>`;
  }

  /** The newest kind. Before there is one, what all this is. */
  private latest(): TemplateResult {
    const [rule, fresh] = [discovery.rule.value, discovery.fresh.value.at(-1)];
    const find = fresh ?? discovery.guide?.newest;
    if (!find) {
      return html`<p class="latest note">
        Petri runs random soups to their end, and keeps what they leave. It all stays on this
        device.
      </p>`;
    }
    return html`<button class="latest" @click=${() => this.open(find)}>
      ${keyed(
        find.apgcode,
        html`<span class="arriving">
          ${pictureOf(rule, find)}
          <span>
            <small
              >${fresh ? `New, after ${counted(fresh.afterSoups, 'soup')}` : 'Your latest find'}</small
            >
            <b>${titleOf(find, rule)}</b>
          </span>
          ${icon('next')}
        </span>`,
      )}
    </button>`;
  }

  private problems(): TemplateResult {
    const [unsaved, unreadable] = [discovery.saveFailure.value, discovery.unreadable.value];
    const own = liveRuleOf(this.app.board.rule.value!);
    return html`${errorLine(this.errorText || discovery.searchFailure.value)}
    ${errorLine(unsaved && `${unsaved} Until this page closes, Export all in My worlds has them.`)}
    ${unreadable ? html`<p class="note">Part of this guide is damaged, or from a newer Petri. It is kept as it is, and not shown.</p>` : nothing}
    ${isSearchable(own) ? nothing : html`<p class="note">${whyNotSearchable(own)}.</p>`}`;
  }

  private rules(): TemplateResult | typeof nothing {
    const [own, chosen] = [liveRuleOf(this.app.board.rule.value!), discovery.rule.value.notation];
    const usable = isSearchable(own) ? [own.notation] : [];
    const notations = new Set([LIFE.notation, ...usable, ...discovery.guides.value, chosen]);
    if (notations.size === 1) return nothing;
    const options = [...notations].map((notation) => [notation, formatRule(notation)] as const);
    return html`<div class="rules">
      ${choice('Rule', options, chosen, (notation) =>
        this.attempt(() => discovery.choose(searchableRule(parseRule(notation)))),
      )}
    </div>`;
  }

  private lives(guide: FieldGuide): TemplateResult {
    if (guide.soups === 0) return html`<p class="note">None so far.</p>`;
    const rule = discovery.rule.value;
    const forget = async (): Promise<void> => {
      this.errorText = await errorTextOf('Could not forget it', () => discovery.forget());
    };
    return html`${longLives(guide, (life) => this.attempt(() => showLongLife(this.app, rule, life)))}
    ${
      this.forgetting === guide
        ? html`<p role="alert">
              Forget ${counted(guide.finds.size, 'kind')} from ${counted(guide.soups, 'soup')} in
              ${formatRule(rule.notation)}? It cannot be undone.
            </p>
            <div class="chips">
              <button @click=${() => (this.forgetting = undefined)} ${ref(reveal)}>Keep it</button>
              <button class="error" @click=${forget}>Forget it</button>
            </div>`
        : html`<button class="note" @click=${() => (this.forgetting = guide)}>
            Forget this rule’s guide…
          </button>`
    }`;
  }

  private open(find: Find): void {
    const { guide, rule } = discovery;
    const current = guide!.finds.get(find.apgcode) ?? find;
    void this.attempt(() => showFind(this.app, rule.value, current, guide!.soups));
  }

  private async attempt(task: () => Promise<unknown>): Promise<void> {
    this.errorText = await errorTextOf('Could not open it', task);
  }
}
