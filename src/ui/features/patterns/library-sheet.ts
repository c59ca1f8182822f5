import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { EntryKind } from '../../../library/entry.ts';
import { mentions, searchLibrary } from '../../../library/search.ts';
import { deleteStamp, listStamps, saveStamp, type OwnStamp } from '../../../storage/own-stamps.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chip, row } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { patternRows } from '../../shared/styles/pattern-rows.ts';
import { listingOfEntry, listingOfStamp, type Listing } from './listings.ts';
import { patternRow } from './pattern-row.ts';
import { library } from './styles.ts';

const BATCH = 20;

/** The latest last. They can be brought back until the page is closed, not just the sheet. */
const deleted = new Map<OwnStamp['id'], OwnStamp>();

type Filter = 'all' | 'mine' | EntryKind;

const FILTERS: Record<Filter, string> = {
  all: 'All',
  spaceship: 'Spaceships',
  oscillator: 'Oscillators',
  gun: 'Guns',
  methuselah: 'Methuselahs',
  puffer: 'Puffers',
  growth: 'Growth',
  'still life': 'Still lifes',
  mine: 'Mine',
};

function noteScroll({ target }: Event): void {
  const chips = target as HTMLElement;
  chips.classList.toggle('scrolled', chips.scrollLeft > 0);
}

/** The named patterns and the user's own stamps. A tap on one makes it a stamp. */
@customElement('petri-library-sheet')
export default class LibrarySheet extends PetriElement<ModeContext> {
  static override styles = [forms, patternRows, library];

  @state() private query = '';
  @state() private filter: Filter = 'all';
  /** Rows are drawn a batch at a time, as the end of the list comes near. */
  @state() private drawn = BATCH;
  private endObserver?: IntersectionObserver;
  @state() private stamps: readonly OwnStamp[] = [];
  @state() private errorText = '';

  override firstUpdated(): void {
    void this.changeStamps('Could not read your stamps');
    const drawMore = (observed: IntersectionObserverEntry[]): void => {
      if (observed.at(-1)!.isIntersecting) this.drawn += BATCH;
    };
    this.endObserver = new IntersectionObserver(drawMore, {
      root: this.parentElement,
      rootMargin: '50%',
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.endObserver?.disconnect();
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has('query') && !changed.has('filter')) return;
    this.drawn = BATCH;
    this.parentElement?.scrollTo(0, 0);
  }

  override render(): TemplateResult {
    const listings = this.listings();
    const filters = Object.entries(FILTERS) as [Filter, string][];
    return html`
      <header>
        <label class="field">
          <input
            type="search"
            aria-label="Search"
            placeholder="Search: gun, p3, c/4…"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            @input=${(event: Event) => (this.query = (event.target as HTMLInputElement).value)}
          />
        </label>
        <div class="chips" role="group" aria-label="Kind" @scroll=${noteScroll}>
          ${filters.map(([filter, label]) =>
            chip(label, filter === this.filter, () => (this.filter = filter)),
          )}
        </div>
        ${errorLine(this.errorText)} ${this.undoLine()}
      </header>
      ${this.bannerRow()}
      <p class=${listings.length > 0 ? 'unseen' : 'note'} role="status">
        ${this.summary(listings.length)}
      </p>
      <ul>
        ${repeat(
          listings.slice(0, this.drawn),
          ({ key }) => key,
          (listing) => patternRow(this.app, listing),
        )}
      </ul>
    `;
  }

  override updated(): void {
    const lastDrawn = this.renderRoot.querySelectorAll('li')[this.drawn - 1];
    this.endObserver?.disconnect();
    if (lastDrawn) this.endObserver?.observe(lastDrawn);
  }

  /** The user's own come first, then those that work in the world's rule. */
  private listings(): Listing[] {
    const { query, filter } = this;
    const { rule } = this.app.board.status.value!;
    const own = (filter === 'all' || filter === 'mine' ? this.stamps : [])
      .filter(({ pattern }) => mentions(pattern.name!, query))
      .map((stamp) => ({ ...listingOfStamp(stamp, rule), remove: () => this.delete(stamp) }));
    const entries = searchLibrary(query).filter(({ kind }) => filter === 'all' || filter === kind);
    if (!query.trim()) entries.sort((a, b) => Number(b.rule === rule) - Number(a.rule === rule));
    return [...own, ...entries.map((entry) => listingOfEntry(entry, rule))];
  }

  private bannerRow(): TemplateResult | typeof nothing {
    if (this.filter !== 'all' || !mentions('banner words text ticker', this.query)) return nothing;
    const open = (): void => this.app.sheet.open('banner');
    return html`<div class="rows">${row('banner', 'Banner', open, 'Your words, in gliders')}</div>`;
  }

  private summary(count: number): string {
    if (count > 0) return count === 1 ? '1 pattern' : `${count} patterns`;
    if (this.query.trim()) {
      return `Nothing here matches “${this.query.trim()}”. Try a name, a period or a speed.`;
    }
    return 'To make a stamp of your own, select some cells and press Keep.';
  }

  private undoLine(): TemplateResult | typeof nothing {
    const stamp = [...deleted.values()].at(-1);
    if (!stamp) return nothing;
    const restore = async (): Promise<void> => {
      await saveStamp(stamp.pattern, stamp.id);
      deleted.delete(stamp.id);
    };
    return html`<p class="undo">
      <span role="status">Deleted ${stamp.pattern.name}.</span>
      <button @click=${() => this.changeStamps('Could not bring it back', restore)}>Undo</button>
    </p>`;
  }

  private delete(stamp: OwnStamp): Promise<void> {
    return this.changeStamps('Could not delete it', async () => {
      await deleteStamp(stamp.id);
      deleted.set(stamp.id, stamp);
    });
  }

  private async changeStamps(failure: string, change?: () => Promise<void>): Promise<void> {
    let unreadable = '';
    const failed = await errorTextOf(failure, async () => {
      await change?.();
      const { stamps, problems } = await listStamps();
      this.stamps = stamps;
      if (problems[0]) unreadable = `A stamp of yours cannot be read: ${problems[0]}.`;
    });
    this.errorText = failed || unreadable;
  }
}
