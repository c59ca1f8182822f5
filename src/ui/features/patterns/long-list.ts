import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { repeat } from 'lit/directives/repeat.js';

/** It fills whole lines in one to four columns. */
const ROWS_A_PAGE = 12;

/** In pixels, for a page that has never been drawn. */
const LIKELY_HEIGHT = 1200;

/**
 * Shows any number of rows at an even cost. They are cut into pages, and only the pages near the
 * screen are drawn: the others are empty boxes of about their height. The host's parent scrolls.
 */
export class LongList implements ReactiveController {
  private near = new Set([0]);
  private readonly heights = new Map<number, number>();
  private observer?: IntersectionObserver;
  private observed: Element[] = [];

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** For other rows than before. */
  scrollToTop(): void {
    this.host.parentElement?.scrollTo(0, 0);
    this.near = new Set([0]);
    this.heights.clear();
    this.observed = [];
  }

  /** Brings a row of the next render to the middle of the screen. */
  async scrollToRow(index: number): Promise<void> {
    const page = Math.floor(index / ROWS_A_PAGE);
    // With its neighbours drawn too, it does not shift afterwards.
    this.near = new Set([page - 1, page, page + 1]);
    await this.host.updateComplete;
    this.observed[page]?.children[index % ROWS_A_PAGE]?.scrollIntoView({ block: 'center' });
  }

  render<Item extends { readonly key: string }>(
    items: readonly Item[],
    row: (item: Item) => TemplateResult,
  ): TemplateResult | typeof nothing {
    if (items.length === 0) return nothing;
    const pages = Array.from({ length: Math.ceil(items.length / ROWS_A_PAGE) }, (_, page) => {
      const isNear = this.near.has(page);
      const [first, end] = [page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE];
      const rows = isNear ? repeat(items.slice(first, end), ({ key }) => key, row) : nothing;
      const height = isNear ? 'auto' : `${this.heights.get(page) ?? LIKELY_HEIGHT}px`;
      return html`<ul role="none" style="height: ${height}">
        ${rows}
      </ul>`;
    });
    return html`<div role="list">${pages}</div>`;
  }

  hostUpdated(): void {
    const pages = [...this.host.renderRoot.querySelectorAll('[role=list] > ul')];
    if (pages.length === this.observed.length && pages[0] === this.observed[0]) return;
    this.observer?.disconnect();
    this.observer = new IntersectionObserver((changes) => this.note(changes), {
      root: this.host.parentElement,
      rootMargin: '75% 0px',
    });
    this.observed = pages;
    for (const page of pages) this.observer.observe(page);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  private note(changes: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting, boundingClientRect } of changes) {
      const page = this.observed.indexOf(target);
      if (page < 0 || isIntersecting === this.near.has(page)) continue;
      if (isIntersecting) this.near.add(page);
      // The keyboard would lose its place.
      else if (!target.matches(':focus-within')) {
        this.near.delete(page);
        this.heights.set(page, boundingClientRect.height);
      }
      this.host.requestUpdate();
    }
  }
}
