import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { checkPieceSize } from '../../../core/cells/piece.ts';
import { LimitError } from '../../../core/errors.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { counted } from '../../../core/phrases.ts';
import { BEST_FIRST } from '../../../library/highlights.ts';
import { search } from '../../../library/word-search.ts';
import { deleteStamp, listStamps, saveStamp, type OwnStamp } from '../../../storage/own-stamps.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { listen } from '../../shared/lifetime.ts';
import { chip } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { patternRows } from '../../shared/styles/pattern-rows.ts';
import { browsed, refreshCollections, stored } from '../collections/state.ts';
import { openAsWorld, startStamping } from '../editing/stamp-mode.ts';
import { listingsOfCollections } from './collection-listings.ts';
import { doorRow, SHEET_DOORS, WONDER_DOORS, type Door } from './doors.ts';
import { listingOfEntry, listingOfStamp, type Group, type Listing } from './listings.ts';
import { LongList } from './long-list.ts';
import { patternRow, type Take } from './pattern-row.ts';
import { library } from './styles.ts';

/** More would push the patterns off the screen. */
const MOST_DOORS = 3;

/** The latest last. They can be brought back until the page is closed, not just the sheet. */
const deleted = new Map<OwnStamp['id'], OwnStamp>();

type Filter = 'all' | Group;

const FILTERS: Record<Filter, string> = {
  all: 'All',
  spaceship: 'Spaceships',
  oscillator: 'Oscillators',
  gun: 'Guns',
  reflector: 'Reflectors',
  methuselah: 'Methuselahs',
  puffer: 'Puffers',
  growth: 'Growth',
  'still life': 'Still lifes',
  mine: 'Mine',
};

/** The sheet closes for each pattern, and a collection is too long to find one's place in again. */
let leftAt: { readonly filter: Filter; readonly query: string; readonly key: string } | undefined;

function fitsAsStamp({ cells }: Pattern): boolean {
  try {
    checkPieceSize(cells);
    return true;
  } catch (error) {
    if (error instanceof LimitError) return false;
    throw error;
  }
}

function noteScroll({ target }: Event): void {
  const chips = target as HTMLElement;
  chips.classList.toggle('scrolled', chips.scrollLeft > 0);
}

/** The named patterns, the user's own stamps and their collections. A tap on one makes it a stamp. */
@customElement('petri-library-sheet')
export default class LibrarySheet extends PetriElement<ModeContext> {
  static override styles = [forms, patternRows, library];

  @state() private query = '';
  @state() private filter: Filter = browsed.peek() ? `collection ${browsed.peek()}` : 'all';
  @state() private stamps: readonly Listing[] = [];
  /** The patterns of all collections; absent while they are being read. */
  @state() private collected?: readonly Listing[];
  @state() private errorText = '';
  private entries: readonly Listing[] = [];
  private found: { listings: Listing[]; doors: Door[] } = { listings: [], doors: [] };
  private readonly list = new LongList(this);
  private readonly lifetime = new AbortController();
  private isTaking = false;
  /** The key of the row to start at, until the collections have been listed. */
  private startAt?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    if (leftAt?.filter === this.filter) [this.query, this.startAt] = [leftAt.query, leftAt.key];
    leftAt = undefined;
    this.entries = BEST_FIRST.map((entry) => listingOfEntry(entry, this.app.board));
    void this.changeStamps('Could not read your stamps');
    void this.followCollections();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lifetime.abort();
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    const isNewQuestion = changed.has('query') || changed.has('filter');
    if (isNewQuestion) this.list.scrollToTop();
    if (isNewQuestion || changed.has('stamps') || changed.has('collected')) {
      this.found = this.find();
    }
    if (!this.startAt || !this.collected) return;
    const row = this.found.listings.findIndex(({ key }) => key === this.startAt);
    this.startAt = undefined;
    if (row > 0) void this.list.scrollToRow(row);
  }

  override render(): TemplateResult {
    const { listings, doors } = this.found;
    const rule = this.app.board.rule.value!.notation;
    const [all, ...kinds] = Object.entries(FILTERS) as [Filter, string][];
    const collections = stored.value.collections.map(
      ({ id, name }) => [`collection ${id}`, name] as const,
    );
    const filters = [all!, ...collections, ...kinds];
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
            .value=${this.query}
            @input=${(event: Event) => (this.query = (event.target as HTMLInputElement).value)}
          />
        </label>
        <div class="chips" role="group" aria-label="Kind" @scroll=${noteScroll}>
          ${filters.map(([filter, label]) =>
            chip(label, filter === this.filter, () => this.choose(filter)),
          )}
        </div>
        ${errorLine(this.errorText)} ${this.undoLine()}
      </header>
      <div class="rows ${this.query.trim() ? '' : 'abreast'}">
        ${doors.map((door) => doorRow(door, () => this.enter(door)))}
      </div>
      <p class=${listings.length + doors.length > 0 ? 'unseen' : 'note'} role="status">
        ${this.summary()}
      </p>
      ${this.list.render(listings, (listing) => patternRow(listing, rule, this.take))}
    `;
  }

  private choose(filter: Filter): void {
    this.filter = filter;
    browsed.value = /^collection (.*)/.exec(filter)?.[1];
  }

  private async listCollected(): Promise<void> {
    const { collections } = stored.value;
    if (browsed.value && !collections.some(({ id }) => id === browsed.value)) this.choose('all');
    const { listings, failure } = await listingsOfCollections(collections);
    this.collected = listings;
    this.errorText ||= failure;
  }

  /** They change under an open sheet when an import ends. */
  private async followCollections(): Promise<void> {
    const failure = await errorTextOf('Could not read your collections', refreshCollections);
    this.errorText ||= failure;
    if (!this.isInUse) return;
    listen(stored, this.lifetime.signal, () => void this.listCollected());
    await this.listCollected();
  }

  /** With nothing typed, the user's own come first, then those that work in the world's rule. */
  private find(): typeof this.found {
    const { query, filter, stamps, entries, collected = [] } = this;
    const isBrowsing = !query.trim();
    const { notation } = this.app.board.rule.value!;
    const fits = ({ rule }: Listing): number => Number(isBrowsing && rule === notation);
    const all = [...stamps, ...[...entries].sort((a, b) => fits(b) - fits(a)), ...collected];
    const doors = isBrowsing ? SHEET_DOORS : [...SHEET_DOORS, ...WONDER_DOORS];
    // All is searched, so that a word which another group has is not taken for a misspelling.
    const found = search([...all, ...doors], query);
    return {
      listings: found
        .filter((each) => 'group' in each)
        .filter(({ group }) => filter === 'all' || filter === group),
      doors: found.filter((each) => 'open' in each).slice(0, filter === 'all' ? MOST_DOORS : 0),
    };
  }

  private async enter(door: Door): Promise<void> {
    this.errorText = await errorTextOf('Could not open it', async () => door.open(this.app));
  }

  /** A pattern may take a moment to read. Meanwhile other taps are ignored, and Close calls it off. */
  private readonly take: Take = async (listing, as) => {
    if (this.isTaking) return;
    this.isTaking = true;
    const failure = `Could not ${as === 'world' ? 'open' : 'stamp'} ${listing.name}`;
    this.errorText = await errorTextOf(failure, async () => {
      const pattern = await listing.pattern();
      if (!this.isInUse) return;
      if (browsed.value) leftAt = { filter: this.filter, query: this.query, key: listing.key };
      if (as === 'world' || !fitsAsStamp(pattern)) return openAsWorld(this.app, pattern);
      this.app.sheet.close();
      startStamping(this.app, pattern);
    });
    this.isTaking = false;
  };

  private summary(): string {
    const { listings, doors } = this.found;
    if (listings.length + doors.length > 0) return counted(listings.length, 'pattern');
    if (!this.collected && (this.query || browsed.value)) return 'Looking…';
    if (this.query.trim()) {
      return `Nothing here matches “${this.query.trim()}”. Try a name, a period or a speed.`;
    }
    if (this.filter !== 'mine') return 'None of its patterns has been read yet.';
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
      this.stamps = stamps.map((stamp) => ({
        ...listingOfStamp(stamp),
        remove: () => this.delete(stamp),
      }));
      if (problems[0]) unreadable = `A stamp of yours cannot be read: ${problems[0]}.`;
    });
    this.errorText = failed || unreadable;
  }
}
