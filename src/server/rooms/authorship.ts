import type { Span } from '../../engines/colour/colour-board.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import { numberOf } from '../secrets.ts';
import { isEdit, spansIn } from './edit-effect.ts';
import type { Replica } from './replica.ts';

const NOBODY = 0;

/** Which guest drew each live cell of a locked room, as far as this server has seen. */
export class Authorship {
  /** A number for each cell, row by row; absent while no guest has a cell. */
  private authors?: Uint32Array;

  constructor(private readonly replica: Replica) {
    replica.changes.subscribe(({ entry }) => this.follow(entry));
  }

  /** How many of the live cells guests drew. */
  count(): number {
    return this.authors?.reduce((sum, author) => sum + Number(author !== NOBODY), 0) ?? 0;
  }

  /** Gives a test of whether this guest drew the cell at an index. */
  drawnBy(guest: string): (at: number) => boolean {
    const author = authorOf(guest);
    return (at) => this.authors?.[at] === author;
  }

  /** @param spans were painted by the guest. Some may have died since. */
  record(guest: string, spans: readonly Span[]): void {
    const { inks, width } = this.replica.room.board;
    const authors = (this.authors ??= new Uint32Array(inks.length));
    const author = authorOf(guest);
    for (const [x, y, length] of spans) {
      const first = y * width + x;
      for (let at = first; at < first + length; at++) if (inks[at]) authors[at] = author;
    }
  }

  private follow(entry?: LogEntry): void {
    const { authors } = this;
    if (!authors) return;
    const { inks, width } = this.replica.room.board;
    if (!entry || entry.type === 'resize') {
      this.authors = undefined;
    } else if (isEdit(entry)) {
      for (const [x, y, length] of spansIn(entry)) {
        for (let at = y * width + x, end = at + length; at < end; at++) {
          if (!inks[at]) authors[at] = NOBODY;
        }
      }
    } else {
      let survivors = 0;
      for (let at = 0; at < authors.length; at++) {
        if (authors[at] === NOBODY) continue;
        if (inks[at]) survivors++;
        else authors[at] = NOBODY;
      }
      if (survivors === 0) this.authors = undefined;
    }
  }
}

/** Odd, and so never `NOBODY`. */
function authorOf(guest: string): number {
  return (numberOf(guest) | 1) >>> 0;
}
