import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Census, Row } from '../../analysis/census.ts';
import { CENSUS_LIMIT } from '../../analysis/limits.ts';
import { cellsOfShape } from '../../analysis/shape.ts';
import { spellBehaviour, spellStory, titleOfRow } from '../../analysis/wording.ts';
import type { Pattern } from '../../core/pattern.ts';
import { capitalised, grouped } from '../../core/phrases.ts';
import { PetriElement } from '../element.ts';
import { spellFailure } from '../failure.ts';
import { forms, twoColumnsSideways } from '../styles/forms.ts';
import { analyst } from '../understanding/analyst.ts';
import { portrait, portraitStyles } from '../understanding/portrait.ts';
import { visit } from '../understanding/visiting.ts';
import { spellCount } from '../wording.ts';
import { preference } from './parts.ts';

const WHEN_SETTLED = [
  ['tell', 'Tell me'],
  ['pause', 'Pause'],
  ['nothing', 'Do nothing'],
] as const;

const NOTHING_TO_COUNT =
  'A census counts what is left when a world settles. Try it on a random soup.';

const leftOut = (edit: bigint): string =>
  `This leaves out your edit at generation ${spellCount(edit)}. Play past it, to count it too.`;

@customElement('petri-census-sheet')
export default class CensusSheet extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    portraitStyles,
    css`
      :host {
        gap: 12px;
      }
      .rows span {
        display: grid;
        min-width: 0;
      }
      .rows span > * {
        margin: 0;
        font-weight: 400;
        line-height: 1.25;
        overflow-wrap: anywhere;
        white-space: normal;
      }
      .rows button:disabled {
        opacity: 1;
      }
      .count {
        margin-left: auto;
        font-size: 1.125rem;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  @state() private census?: Census;
  /** The world has been wound back to before this edit, so it will not end as counted. */
  @state() private editToCome?: bigint;
  @state() private story = 'Running ahead to see how it ends…';

  override firstUpdated(): void {
    void this.count();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    analyst.interrupt();
  }

  override render(): TemplateResult {
    const { settings } = this.app;
    this.watch(settings.preferences);
    const rows = this.census?.rows ?? [];
    return html`
      <p class="across" role="status">${this.story}</p>
      ${this.editToCome ? html`<p class="note across">${leftOut(this.editToCome)}</p>` : nothing}
      ${rows[0] ? html`<div class="rows across">${rows.map((row) => this.row(row))}</div>` : nothing}
      ${this.census && !rows[0] ? html`<p class="note">${NOTHING_TO_COUNT}</p>` : nothing}
      ${preference(settings, 'whenSettled', 'When a running world settles', WHEN_SETTLED)}
    `;
  }

  private row(row: Row): TemplateResult {
    const fly = (): void => {
      this.app.sheet.set(undefined);
      void visit(this.app, row, this.census!.generation);
    };
    return html`<button ?disabled=${Boolean(this.editToCome)} @click=${fly}>
      ${portrait(cellsOfShape(row.example))}
      <span>
        <b>${titleOfRow(row)}</b>
        <small>${capitalised(spellBehaviour(row.identity))}</small>
      </span>
      <b class="count">${grouped(row.sightings.length)}</b>
    </button>`;
  }

  private async count(): Promise<void> {
    try {
      const start = await this.start();
      const chronicle = await this.app.bridge.call('chronicle');
      if (!this.isConnected) return;
      this.editToCome = chronicle?.edits.find((edit) => edit > start.generation);
      this.census = await analyst.ask('census', start, CENSUS_LIMIT);
      this.story = spellStory(this.census, start.generation, this.app.status.value!.generation);
    } catch (error) {
      this.story = spellFailure('There can be no census', error);
    }
  }

  /** From the last edit, so as to date a settling that is past; unless that is long ago. */
  private async start(): Promise<Pattern> {
    const { origin, status, bridge } = this.app;
    const age = origin.value ? status.value!.generation - origin.value.generation : Infinity;
    return age < CENSUS_LIMIT / 2 ? origin.value! : bridge.call('patternToAnalyse');
  }
}
