import type { Span } from '../../engines/colour/colour-board.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import { HttpError } from '../http-error.ts';
import type { Limits } from '../limits.ts';
import type { Store } from '../stores/store.ts';
import { Authorship } from './authorship.ts';
import { effectOf, type EditEntry } from './edit-effect.ts';
import type { Replica } from './replica.ts';

/** A stroke or a stamp may pass under this many cells of others. More is overwriting. */
const MOST_CROSSED = 64;

/** What a guest's edit may do. */
interface Permitted {
  readonly entry: LogEntry;
  /** The cells that become the guest's own. */
  readonly added: readonly Span[];
}

/**
 * Keeps the guests of a locked room from removing much that they did not draw. They share one quota,
 * which the store counts, so that more messages, connections or servers gain them nothing.
 */
export class RemovalGuard {
  readonly authorship: Authorship;

  constructor(
    private readonly replica: Replica,
    private readonly store: Store,
    private readonly limit: Limits['guestRemovals'],
  ) {
    this.authorship = new Authorship(replica);
  }

  /** Rejects an edit that removes too much. */
  async permit(edit: EditEntry, guest: string): Promise<Permitted> {
    const { board } = this.replica.room;
    const effect = effectOf(edit, board, this.authorship.drawnBy(guest));
    const { removed, recoloured, born, added } = effect;
    if (removed + recoloured === 0) return { entry: edit, added };

    // Drawing must work when the quota is spent, so the cells that it crosses are left as they are.
    const onlyDraws = edit.type === 'paint' && edit.dead.length === 0 && removed === 0;
    if (onlyDraws && recoloured <= Math.min(born, MOST_CROSSED)) {
      return { entry: { ...edit, live: added }, added };
    }
    await this.countRemovals(removed + recoloured);
    return { entry: edit, added };
  }

  private async countRemovals(cells: number): Promise<void> {
    const { id, room } = this.replica;
    const { share, least, most, periodMs } = this.limit;
    // Without the guests' own cells, or they could draw themselves a larger share.
    const guarded = room.board.population() - this.authorship.count();
    const quota = { most: Math.min(Math.max(Math.ceil(guarded * share), least), most), periodMs };
    if (cells <= quota.most && (await this.store.countRemovals(id, cells, quota))) return;
    throw new HttpError(
      403,
      'the room is locked, so guests may erase or cover only a little of what others drew',
    );
  }
}
