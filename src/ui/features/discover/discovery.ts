import { batch, computed, signal } from '@preact/signals-core';
import { LIFE } from '../../../core/rules/life.ts';
import type { LifeLikeRule } from '../../../core/rules/rule.ts';
import { FieldGuide, type Find, type SoupId } from '../../../search/field-guide.ts';
import { haulOf } from '../../../search/haul.ts';
import { lifespanToMatch, type Tally } from '../../../search/tally.ts';
import { errorTextOf } from '../../shared/error-line.ts';
import { recall, remember } from '../../shared/web-storage.ts';
import { searchOnPool } from './search-pool.ts';
import { guideKeeper, guideWorker } from './search-worker.ts';

const SPARE_KEY = 'petri.discover.spare';

/** Counts can wait a little. A new kind is saved at once. */
const SAVE_MS = 2000;

/** The page's one search, and the guide of its rule. It goes on behind a closed sheet. */
class Discovery {
  readonly rule = signal(LIFE);
  /** In a new wrapper whenever it has grown. Absent until it has been read. */
  private readonly shown = signal<{ readonly guide: FieldGuide } | undefined>(undefined);
  /** The notation of each rule that has a stored guide. */
  readonly guides = signal<readonly string[]>([]);
  /** How many stored parts of this guide could not be read. */
  readonly unreadable = signal(0);

  private readonly search = signal<AbortController | undefined>(undefined);
  readonly running = computed(() => Boolean(this.search.value));
  readonly spareBattery = signal(recall('localStorage', SPARE_KEY) === 'true');
  /** The kinds that are new since this rule was chosen, in the order of their finding. */
  readonly fresh = signal<readonly (Find & { readonly afterSoups: number })[]>([]);
  /** One of the soups that were searched last. */
  latestSoup?: SoupId;

  readonly searchFailure = signal('');
  readonly saveFailure = signal('');
  private saveTimer?: number;

  constructor() {
    // Another tab may have searched meanwhile, and a hidden one may never be shown again.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.save() : this.read(),
    );
    addEventListener('focus', () => this.read());
    addEventListener('beforeunload', (event) => this.saveFailure.value && event.preventDefault());
  }

  get guide(): FieldGuide | undefined {
    return this.shown.value?.guide;
  }

  /** Turns to a rule's guide, as it is stored now. A search in another rule ends. */
  async choose(rule: LifeLikeRule): Promise<void> {
    if (rule.notation !== this.rule.value.notation) {
      batch(() => {
        this.pause();
        this.rule.value = rule;
        this.shown.value = this.latestSoup = undefined;
        this.fresh.value = [];
      });
    }
    await this.read();
  }

  async start(): Promise<void> {
    if (this.search.value) return;
    const search = (this.search.value = new AbortController());
    this.searchFailure.value = '';
    // Without the guide, every kind would seem new.
    if (!this.guide) await this.read();
    if (search.signal.aborted) return;
    const options = {
      rule: this.rule.value,
      spareBattery: this.spareBattery.value,
      shortestLife: () => lifespanToMatch(this.guide!),
      onSlice: (slice: Tally) => this.take(slice),
    };
    const failure = await errorTextOf('The search has stopped', () =>
      searchOnPool(options, search.signal),
    );
    if (!failure || search.signal.aborted) return;
    this.pause();
    this.searchFailure.value = failure;
  }

  pause(): void {
    this.search.value?.abort();
    this.search.value = undefined;
    void this.save();
  }

  /** Deletes the present rule's guide. */
  async forget(): Promise<void> {
    this.pause();
    await guideKeeper.forget(this.rule.value.notation);
    this.fresh.value = [];
    await this.read();
  }

  setSpareBattery(spare: boolean): void {
    this.spareBattery.value = spare;
    remember('localStorage', SPARE_KEY, String(spare));
    if (!this.running.value) return;
    batch(() => {
      this.pause();
      void this.start();
    });
  }

  private take(slice: Tally): void {
    const [guide, haul] = [this.guide!, haulOf(slice, Date.now())];
    const fresh = guide.add(haul).map((find) => ({ ...find, afterSoups: guide.soups }));
    guideKeeper.add(haul);
    this.latestSoup = { seed: slice.seed, symmetry: slice.symmetry, soup: slice.ranges[0]!.from };
    batch(() => {
      this.shown.value = { guide };
      if (fresh.length > 0) this.fresh.value = [...this.fresh.value, ...fresh];
    });
    if (fresh.length > 0 && !this.saveFailure.value) void this.save();
    else this.saveTimer ??= window.setTimeout(() => this.save(), SAVE_MS);
  }

  private async save(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    this.saveFailure.value = await errorTextOf('Your finds are not being saved', () =>
      guideKeeper.save(),
    );
  }

  private async read(): Promise<void> {
    const rule = this.rule.value;
    this.guides.value = await guideWorker.ask('listGuides').catch(() => []);
    const { hauls, unreadable } = await guideKeeper.read(rule.notation);
    if (rule !== this.rule.value) return;
    batch(() => {
      this.shown.value = { guide: new FieldGuide(hauls) };
      this.unreadable.value = unreadable;
    });
  }
}

export const discovery = new Discovery();
