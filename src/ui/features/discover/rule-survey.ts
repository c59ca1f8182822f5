import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import { counted } from '../../../core/phrases.ts';
import { liveRuleOf, type LifeLikeRule, type Rule } from '../../../core/rules/rule.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import { FieldGuide, type Find } from '../../../search/field-guide.ts';
import { isInGroup, type FindGroup } from '../../../search/guide-order.ts';
import { haulOf } from '../../../search/haul.ts';
import { searchableRule } from '../../../search/searchable.ts';
import {
  findSurprise,
  isSurprising,
  rulesNear,
  temperamentOf,
  type Survey,
  type Temperament,
} from '../../../search/survey.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf, reveal } from '../../shared/error-line.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { progressBar } from '../../shared/styles/progress.ts';
import { findTile, findTiles } from './find-tile.ts';
import { SearchWorker } from './search-worker.ts';
import { formatOutcomes, formatRarity } from './wording.ts';

const SURVEY_MS = 3000;
const SLICE_MS = 150;
/** For a rule that is only being tried: to see whether it explodes, to find a ship, and to be sure. */
const PROBE_MS = { glance: 20, look: 120, check: 400 };
const MOST_SHOWN = 12;

const VERDICTS: Record<Temperament, string> = {
  dies: 'Most soups die out.',
  settles: 'Soups settle.',
  explodes: 'Soups explode.',
  mixed: 'Some soups end, and some go on for ever.',
};

const GROUPS: [FindGroup, noun: string][] = [
  ['ships', 'spaceship'],
  ['oscillators', 'oscillator'],
  ['still', 'still life'],
  ['growth', 'growing pattern'],
];

/** They outlast the sheet, which closes when a find is opened. A surprise cannot be had again. */
const latest: { survey?: Survey; surprise?: Survey } = {};

/** “What lives in this rule?” and “Surprise me”, which sends `choose` with its rule's notation. */
@customElement('petri-rule-survey')
export class RuleSurvey extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    actionRow,
    progressBar,
    findTiles,
    css`
      :host {
        gap: 12px;
      }
      .actions {
        flex-wrap: wrap;
      }
      .actions button {
        flex: auto;
        padding: 0 12px;
        font-size: 0.9375rem;
      }
      /* Room for the first row of finds, and for the sheet's buttons that lie over it. */
      [role='status'] {
        scroll-margin-bottom: 240px;
      }
      .surprise {
        overflow-wrap: anywhere;
      }
      .surprise b {
        color: var(--accent);
      }
      .finds {
        display: grid;
        grid-auto-columns: 84px;
        grid-auto-flow: column;
        gap: 8px;
        overflow-x: auto;
        touch-action: pan-x pan-y;
      }
      .finds button {
        touch-action: inherit;
      }
    `,
  ];

  /** Absent while the text is no rule. */
  @property({ attribute: false }) rule?: Rule;
  @state() private survey?: Survey;
  /** The share of a survey that is done, or the rule that is being tried. Absent at rest. */
  @state() private progress?: number | string;
  @state() private errorText = '';
  private readonly worker = new SearchWorker();
  /** The notation that what is shown is about. */
  private subject?: string;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.reset();
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has('rule') || this.rule?.notation === this.subject) return;
    this.reset();
    this.survey = [latest.survey, latest.surprise].find(
      (survey) => survey?.rule.notation === this.subject,
    );
  }

  override render(): TemplateResult {
    const { rule, survey, progress } = this;
    return html`<div class="actions">
        <button type="button" ?disabled=${!rule} @click=${() => this.run(() => this.look(rule!))}>
          What lives in this rule?
        </button>
        <button
          type="button"
          ?disabled=${!rule}
          @click=${() => this.run(() => this.surprise(rule!))}
        >
          Surprise me
        </button>
      </div>
      ${errorLine(this.errorText)} ${this.wayToSurprise()}
      ${typeof progress === 'number' ? html`<progress aria-label="Searching" value=${progress}></progress>` : nothing}
      ${typeof progress === 'string' ? html`<p class="note">Trying ${progress}…</p>` : nothing}
      ${survey ? this.report(survey) : nothing}`;
  }

  private wayToSurprise(): TemplateResult | typeof nothing {
    const notation = latest.surprise?.rule.notation;
    if (!notation || notation === this.subject || this.progress !== undefined) return nothing;
    return html`<button type="button" class="note surprise" @click=${() => this.choose(notation)}>
      Your last surprise: <b>${notation}</b>
    </button>`;
  }

  private choose(notation: string): void {
    this.dispatchEvent(new CustomEvent('choose', { detail: notation }));
  }

  private report({ rule, guide }: Survey): TemplateResult {
    const finds = [...guide.finds.values()];
    const isDone = this.progress === undefined;
    // While it searches they keep their places.
    if (isDone) finds.sort((a, b) => b.count - a.count);
    const section = ([group, noun]: (typeof GROUPS)[number]): unknown => {
      const own = finds.filter(({ apgcode }) => isInGroup(apgcode, group));
      if (own.length === 0) return nothing;
      const tile = (find: Find): TemplateResult =>
        findTile(rule, find, [formatRarity(find.count, guide.soups)], () => this.open(rule, find));
      return html`<section>
        <h3>${counted(own.length, `kind`)} of ${noun}</h3>
        <div class="finds">${own.slice(0, MOST_SHOWN).map(tile)}</div>
      </section>`;
    };
    return html`<p role="status" aria-busy=${!isDone} ${isDone ? nothing : ref(reveal)}>
        <b>${VERDICTS[temperamentOf(guide)]}</b> <span class="note">${formatOutcomes(guide)}</span>
      </p>
      ${GROUPS.map(section)}
      ${
        isDone && finds[0]
          ? html`<div class="actions">
              <button type="button" @click=${() => this.discover(rule)}>
                Search on in Discover
              </button>
            </div>`
          : nothing
      }`;
  }

  private reset(): void {
    this.worker.stop();
    this.subject = this.rule?.notation;
    this.survey = this.progress = undefined;
    this.errorText = '';
  }

  private async run(task: () => Promise<void>): Promise<void> {
    this.reset();
    try {
      await task();
    } catch (error) {
      if (error instanceof CancelledError) return;
      this.errorText = `${(error as Error).message}.`;
    }
    this.progress = undefined;
  }

  private async look(written: Rule, guide = new FieldGuide()): Promise<void> {
    const rule = searchableRule(liveRuleOf(written));
    this.progress = 0;
    for (const began = performance.now(); this.progress < 1;) {
      await this.searchMore({ rule, guide }, SLICE_MS);
      this.survey = latest.survey = { rule, guide };
      this.progress = (performance.now() - began) / SURVEY_MS;
    }
  }

  private async surprise(start: Rule): Promise<void> {
    const found = await findSurprise(rulesNear(liveRuleOf(start), Math.random), async (rule) => {
      const guide = new FieldGuide();
      this.progress = rule.notation;
      await this.searchMore({ rule, guide }, PROBE_MS.glance);
      if (temperamentOf(guide) !== 'explodes') {
        await this.searchMore({ rule, guide }, PROBE_MS.look);
      }
      if (isSurprising(guide)) await this.searchMore({ rule, guide }, PROBE_MS.check);
      return guide;
    });
    if (!found) throw new Error('No rule near this one settles and has a spaceship');
    this.subject = found.rule.notation;
    latest.surprise = found;
    this.choose(this.subject);
    await this.look(found.rule, found.guide);
  }

  private async searchMore({ rule, guide }: Survey, budgetMs: number): Promise<void> {
    const slice = await this.worker.ask(
      'search',
      { rule, seed: 'petri_', symmetry: 'C1' },
      { from: guide.soups, count: Infinity },
      { budgetMs, shortestLife: Infinity },
    );
    guide.add(haulOf(slice, Date.now()));
  }

  private async open(rule: LifeLikeRule, find: Find): Promise<void> {
    this.errorText = await errorTextOf('Could not open it', async () =>
      (await import('./show-soup.ts')).showFind(this.app, rule, find),
    );
  }

  private async discover(rule: LifeLikeRule): Promise<void> {
    this.errorText = await errorTextOf('Could not open Discover', async () => {
      const { discovery } = await import('./discovery.ts');
      await discovery.choose(rule);
      void discovery.start();
      this.app.sheet.open('discover');
    });
  }
}
