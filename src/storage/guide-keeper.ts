import { joinBySeed, type Haul } from '../search/haul.ts';
import type { ListedHauls } from './guide-store.ts';

/** The stored guides, in this thread or in another. */
export interface HaulStore {
  addHaul(haul: Haul): Promise<unknown>;
  listHauls(rule: string): Promise<ListedHauls>;
  deleteGuide(rule: string): Promise<void>;
}

/** Holds what a search has found until it is stored, however long storage refuses it. */
export class GuideKeeper {
  unsaved: readonly Haul[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: HaulStore) {}

  add(haul: Haul): void {
    this.unsaved = joinBySeed([...this.unsaved, haul]);
  }

  /** Rejects with the first failure, once all have been tried. What failed waits for the next time. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const hauls = this.unsaved;
      this.unsaved = [];
      const failures: unknown[] = [];
      for (const haul of hauls) {
        await this.store.addHaul(haul).catch((error) => {
          this.add(haul);
          failures.push(error);
        });
      }
      if (failures.length > 0) throw failures[0];
    });
  }

  /** What is stored and what waits, each soup once. If storage cannot be read, `save` says so. */
  read(rule: string): Promise<ListedHauls> {
    return this.inTurn(async () => {
      const stored = await this.store.listHauls(rule).catch(() => ({ hauls: [], unreadable: 0 }));
      const waiting = this.unsaved.filter(({ tally }) => tally.rule === rule);
      return { ...stored, hauls: joinBySeed([...stored.hauls, ...waiting]) };
    });
  }

  forget(rule: string): Promise<void> {
    return this.inTurn(async () => {
      await this.store.deleteGuide(rule);
      this.unsaved = this.unsaved.filter(({ tally }) => tally.rule !== rule);
    });
  }

  /** A haul that is being saved is in neither place, so a read must wait for it. */
  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
