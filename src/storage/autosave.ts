import type { View } from '../camera/view.ts';
import type { Contents, Shelf, Ticket } from './shelf.ts';

/** How long each kind of change may wait for its save. */
const SAVE_DELAYS_MS = { edit: 250, view: 500, advance: 3000 };

export interface AutosaveReports {
  /** The world now goes by this id. `copied`: because another tab took the old one. */
  moved(id: string, copied: boolean): void;
  /** Told once for a run of failures. */
  failed(error: unknown): void;
}

/** Keeps one world's save up to date, with one write under way at most. */
export class Autosave {
  private unsaved = false;
  private view?: View;
  private failing = false;
  private timer?: ReturnType<typeof setTimeout>;
  private dueAt = Infinity;
  private writing = Promise.resolve(true);

  /** @param contents gives nothing while another world has taken this one's place. */
  constructor(
    private readonly shelf: Pick<Shelf, 'save' | 'saveView'>,
    private readonly contents: () => Contents | undefined,
    private readonly reports: AutosaveReports,
    private ticket?: Ticket,
  ) {}

  worldChanged(cause: 'edit' | 'advance'): void {
    this.unsaved = true;
    this.saveWithin(SAVE_DELAYS_MS[cause]);
  }

  viewChanged(view: View): void {
    this.view = view;
    this.saveWithin(SAVE_DELAYS_MS.view, true);
  }

  /** Brings forward a save that is waiting, as when the world comes to rest. */
  hurry(): void {
    if (this.unsaved) this.saveWithin(SAVE_DELAYS_MS.edit);
  }

  /** Saves now, and says whether everything is safe. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.dueAt = Infinity;
    return (this.writing = this.writing.then(() => this.write()));
  }

  /** @param patient rides along with a save that is already waiting. */
  private saveWithin(ms: number, patient = false): void {
    const dueAt = Date.now() + ms;
    if (dueAt >= this.dueAt || (patient && this.dueAt < Infinity)) return;
    clearTimeout(this.timer);
    this.dueAt = dueAt;
    this.timer = setTimeout(() => void this.flush(), ms);
  }

  private async write(): Promise<boolean> {
    try {
      if (this.unsaved || !this.ticket) await this.writeWorld();
      if (this.view && this.ticket) await this.shelf.saveView(this.ticket.id, this.view);
      this.failing = false;
    } catch (error) {
      this.unsaved = true;
      if (!this.failing) this.reports.failed(error);
      this.failing = true;
    }
    return !this.failing;
  }

  private async writeWorld(): Promise<void> {
    const contents = this.contents();
    if (!contents) return;
    this.unsaved = false;
    const before = this.ticket;
    this.ticket = await this.shelf.save(contents, before);
    if (this.ticket.id !== before?.id) this.reports.moved(this.ticket.id, Boolean(before));
  }
}
