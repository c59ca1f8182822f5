import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Census, CensusRow } from '../../../analysis/census.ts';
import { CENSUS_LIMIT } from '../../../analysis/limits.ts';
import { cellsOfShape } from '../../../analysis/shape.ts';
import { formatBehaviour, formatStory, titleOfRow } from '../../../analysis/wording.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { capitalised, counted, grouped } from '../../../core/phrases.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { formatFailure } from '../../../client/failure.ts';
import { listenForEdits } from '../../shared/lifetime.ts';
import { preference } from '../../shared/sheet-parts.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { formatCount } from '../../shared/wording.ts';
import { analysisClient } from './analysis-client.ts';
import { showCensusObjects } from './census-mode.ts';
import { objectPicture, objectPictureStyles } from './object-picture.ts';
import { worldOrigin } from './state.ts';

const WHEN_SETTLED = [
  ['tell', 'Tell me'],
  ['pause', 'Pause'],
  ['nothing', 'Do nothing'],
] as const;

const NOTHING_TO_COUNT =
  'A census counts what is left when a world settles. Try it on a random soup.';

const COUNTING = 'Running ahead to see how it ends…';

const NOT_YET = 'Once the room has got there, tap a row to see where they are.';

/** Edits come in runs, and each one outdates a census. */
const EDITS_REST_MS = 300;

interface Counted {
  readonly census: Census;
  /** The generation from which it ran ahead. */
  readonly from: bigint;
  /** The world has been wound back to before this edit, so it will not end as counted. */
  readonly editToCome?: bigint;
}

const leftOut = (edit: bigint): string =>
  `This leaves out your edit at generation ${formatCount(edit)}. Play past it, to count it too.`;

@customElement('petri-census-sheet')
export default class CensusSheet extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    twoColumnsSideways,
    objectPictureStyles,
    css`
      :host {
        gap: 12px;
      }
      .confirm {
        position: static;
        box-shadow: none;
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

  @state() private counted?: Counted;
  @state() private failure?: string;
  private lifetime?: AbortController;
  private recount?: ReturnType<typeof setTimeout>;
  private turn = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.lifetime = new AbortController();
    listenForEdits(this.app.board, this.lifetime.signal, () => {
      this.forget();
      this.recount = setTimeout(() => void this.count(), EDITS_REST_MS);
    });
    void this.count();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lifetime?.abort();
    this.stopCounting();
  }

  override render(): TemplateResult {
    const { settings } = this.app;
    const { status } = this.app.board;
    const { generation } = status.value!;
    const { counted } = this;
    const story = counted && formatStory(counted.census, counted.from, generation);
    return html`
      <p class="across" role="status">${story ?? this.failure ?? COUNTING}</p>
      ${counted ? this.results(counted) : this.progress()}
      ${preference(settings, 'whenSettled', 'When a running world settles', WHEN_SETTLED)}
    `;
  }

  /** Outside the status line, so that a screen reader does not read out every number. */
  private progress(): TemplateResult | typeof nothing {
    const done = analysisClient.progress.value;
    if (done === undefined || this.failure) return nothing;
    const stop = (): void => {
      this.stopCounting();
      this.failure = `Stopped after ${counted(done, 'generation')}, before it had settled.`;
    };
    return html`
      <p class="note across">${grouped(done)} of at most ${counted(CENSUS_LIMIT, 'generation')}</p>
      <button class="confirm across" @click=${stop}>Stop</button>
    `;
  }

  private results({ census, editToCome }: Counted): TemplateResult {
    const { rows, generation } = census;
    const isThere = !editToCome && this.app.board.status.value!.generation >= generation;
    const list = rows.map((row) => this.row(row, generation, isThere));
    return html`
      ${editToCome ? html`<p class="note across">${leftOut(editToCome)}</p>` : nothing}
      ${rows[0] && !editToCome && !isThere ? this.wayThere(generation) : nothing}
      ${rows[0] ? html`<div class="rows across">${list}</div>` : html`<p class="note">${NOTHING_TO_COUNT}</p>`}
    `;
  }

  private wayThere(generation: bigint): TemplateResult {
    const { capabilities } = this.app.board.status.value!;
    if (!capabilities.seek) return html`<p class="note across">${NOT_YET}</p>`;
    const go = (): unknown => this.app.board.apply({ type: 'goTo', generation });
    return html`<button class="confirm across" @click=${go}>
      Go to generation ${formatCount(generation)}
    </button>`;
  }

  private row(row: CensusRow, settledAt: bigint, isThere: boolean): TemplateResult {
    const { lattice } = this.app.board.camera;
    const fly = (): void => {
      this.app.sheet.close();
      showCensusObjects(this.app, row, settledAt);
    };
    return html`<button ?disabled=${!isThere} @click=${fly}>
      ${objectPicture(cellsOfShape(row.example), lattice)}
      <span>
        <b>${titleOfRow(row)}</b>
        <small>${capitalised(formatBehaviour(row.identity, lattice))}</small>
      </span>
      <b class="count">${grouped(row.sightings.length)}</b>
    </button>`;
  }

  private async count(): Promise<void> {
    const { turn } = this;
    try {
      const start = await this.start();
      const timelineSummary = await this.app.board.bridge.call('timelineSummary');
      if (turn !== this.turn) return;
      const editToCome = timelineSummary.edits.find((edit) => edit > start.generation);
      const census = await analysisClient.ask('census', start, CENSUS_LIMIT);
      this.counted = { census, from: start.generation, editToCome };
    } catch (error) {
      if (turn !== this.turn || error instanceof CancelledError) return;
      this.failure = formatFailure('There can be no census', error);
    }
  }

  private stopCounting(): void {
    this.turn++;
    clearTimeout(this.recount);
    analysisClient.interrupt();
  }

  private forget(): void {
    this.stopCounting();
    this.counted = this.failure = undefined;
  }

  /** From the last edit, so as to date a settling that is past; unless that is long ago. */
  private async start(): Promise<Pattern> {
    const origin = worldOrigin.value;
    const { status, bridge } = this.app.board;
    const age = origin ? status.value!.generation - origin.generation : Infinity;
    return origin && age < CENSUS_LIMIT / 2 ? origin : bridge.call('patternToAnalyse');
  }
}
