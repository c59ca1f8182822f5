import '@lit-labs/virtualizer';
import type { LitVirtualizer } from '@lit-labs/virtualizer';
import { computed, signal, type Signal } from '@preact/signals-core';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Find } from '../../../search/field-guide.ts';
import { listCodes, type FindGroup, type FindOrder } from '../../../search/guide-order.ts';
import { PetriElement } from '../../shared/element.ts';
import { observeHost } from '../../shared/observe-host.ts';
import { forms } from '../../shared/styles/forms.ts';
import { discovery } from './discovery.ts';
import { findTile, findTiles, silhouetteTile } from './find-tile.ts';
import { formatRarity, formatSeen } from './wording.ts';

const GROUPS: Record<FindGroup, string> = {
  all: 'All',
  still: 'Still lifes',
  oscillators: 'Oscillators',
  ships: 'Spaceships',
  growth: 'Growth',
};

const ORDERS: Record<FindOrder, string> = {
  found: 'As found',
  newest: 'Newest',
  rarest: 'Rarest',
};

/** In pixels, with its gap. */
const NARROWEST_TILE = 84;
/** A tile that comes into view later than this after its finding does not spring up. */
const SPRING_MS = 1000;

/** They outlast the sheet, which closes each time that a soup is opened. */
const group = signal<FindGroup>('all');
const order = signal<FindOrder>('found');
/** The find whose soup was opened. The next grid starts at it. */
let leftAt: string | undefined;

/** The list is sorted again for a new kind or another guide, and not for every count. */
const guide = computed(() => discovery.guide);
const codes = computed(() => {
  void discovery.fresh.value;
  const { notation } = discovery.rule.value;
  return guide.value ? listCodes(guide.value, notation, group.value, order.value) : [];
});

/** The finds of the present guide. Only the rows that are in sight are in the page. */
@customElement('petri-guide-grid')
export class GuideGrid extends PetriElement {
  static override styles = [
    forms,
    css`
      :host {
        gap: 12px;
        container-type: inline-size;
      }
      .choices {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 6px;
      }
      select {
        height: var(--control);
        padding: 0 10px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--page);
        color: inherit;
        font: inherit;
      }
      .row {
        display: grid;
        grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
        gap: 6px;
        width: 100%;
        /* All alike, so that the place of a row is known before it is drawn. */
        height: var(--row);
        padding: 3px;
      }
      .list {
        --row: calc(100cqw / var(--columns) + 4.25rem);

        position: relative;
      }
      .place {
        position: absolute;
        top: calc(var(--row) * (var(--at) + 0.5));
      }
    `,
  ];

  /** Absent until it has been measured. */
  @state() private columns?: number;
  @query('lit-virtualizer') private finds!: LitVirtualizer;
  @query('.place') private place!: HTMLElement;
  private startAt = leftAt;

  constructor() {
    super();
    observeHost(
      this,
      new ResizeObserver(() => {
        const columns = Math.max(Math.floor(this.clientWidth / NARROWEST_TILE), 1);
        requestAnimationFrame(() => (this.columns = columns));
      }),
    );
  }

  override render(): TemplateResult {
    const { columns = 1 } = this;
    const all = this.columns ? codes.value : [];
    const items = Array.from({ length: Math.ceil(all.length / columns) }, (_, row) =>
      all.slice(row * columns, (row + 1) * columns),
    );
    return html`<div class="choices">
        ${select('Show', GROUPS, group)} ${select('Order', ORDERS, order)}
      </div>
      ${guide.value && codes.value.length === 0 ? html`<p class="note">None so far.</p>` : ''}
      <div class="list" style="--columns: ${columns}">
        <lit-virtualizer
          .items=${items}
          .renderItem=${row}
          .keyFunction=${byPlace}
          @choose=${({ detail }: CustomEvent<Find>) => (leftAt = detail.apgcode)}
        ></lit-virtualizer>
        <i class="place"></i>
      </div>`;
  }

  override updated(): void {
    if (!this.startAt || !this.columns) return;
    const row = Math.floor(codes.value.indexOf(this.startAt) / this.columns);
    this.startAt = leftAt = undefined;
    if (row <= 0) return;
    this.place.style.setProperty('--at', String(row));
    // The list has its height only once it has been laid out.
    this.finds.updateComplete
      .then(() => this.finds.layoutComplete)
      .then(
        () => this.place.scrollIntoView({ block: 'center' }),
        () => 'the sheet has closed',
      );
  }
}

const byPlace = (_: unknown, at: number): number => at;

function row(apgcodes: readonly string[] | undefined): TemplateResult {
  return html`<div class="row">
    ${apgcodes?.map((apgcode) => html`<petri-guide-entry .apgcode=${apgcode}></petri-guide-entry>`)}
  </div>`;
}

function select<Value extends string>(
  label: string,
  options: Record<Value, string>,
  chosen: Signal<Value>,
): TemplateResult {
  const choose = ({ target }: Event): unknown =>
    (chosen.value = (target as HTMLSelectElement).value as Value);
  return html`<select aria-label=${label} @change=${choose}>
    ${Object.entries<string>(options).map(
      ([value, text]) =>
        html`<option value=${value} ?selected=${value === chosen.value}>${text}</option>`,
    )}
  </select>`;
}

/** One tile, which follows its own count. A tap sends `choose`, with its find. */
@customElement('petri-guide-entry')
export class GuideEntry extends PetriElement {
  static override styles = [
    forms,
    findTiles,
    css`
      .new petri-preview {
        box-shadow: 0 0 0 2px var(--highlight);
      }
      .springing petri-preview {
        animation: spring 700ms var(--ease);
      }
      @keyframes spring {
        from {
          scale: 0.5;
          background: var(--highlight);
        }
        40% {
          scale: 1.06;
        }
      }
    `,
  ];

  @property() apgcode = '';

  override render(): TemplateResult {
    const [rule, { guide }] = [discovery.rule.value, discovery];
    const find = guide?.finds.get(this.apgcode);
    if (!guide || !find) return silhouetteTile(rule, this.apgcode);
    const isNew = find.firstSeen >= (discovery.fresh.value[0]?.firstSeen ?? Infinity);
    const springs = Date.now() - find.firstSeen < SPRING_MS;
    const lines = [formatRarity(find.count, guide.soups), formatSeen(find.firstSeen)];
    const choose = (): unknown =>
      this.dispatchEvent(
        new CustomEvent<Find>('choose', { detail: find, bubbles: true, composed: true }),
      );
    return html`<div class="${isNew ? 'new' : ''} ${springs ? 'springing' : ''}">
      ${findTile(rule, find, lines, choose)}
    </div>`;
  }
}
