import { randomUUID } from 'node:crypto';
import { MOST_LISTED } from '../../rooms/limits.ts';
import type { ListedPlayer, Roster } from '../../rooms/player.ts';
import type { Store } from '../stores/store.ts';

/** Who is in a room, on this server and on the others. */
export class Presence {
  /** Each player with the socket that last spoke for it, as an old one may be slow to die. */
  private readonly here = new Map<string, { readonly player: ListedPlayer }>();
  private readonly server = randomUUID();

  constructor(
    private readonly id: string,
    private readonly store: Store,
  ) {}

  /** @returns what to call when the player's socket closes. */
  enter(client: string, player: ListedPlayer): () => void {
    const slot = { player };
    this.here.set(client, slot);
    return () => this.here.get(client) === slot && this.here.delete(client);
  }

  async gather(): Promise<Roster> {
    const players = [...this.here.values()].slice(0, MOST_LISTED).map(({ player }) => player);
    const rosters = await this.store.exchangeRosters(this.id, this.server, {
      count: this.here.size,
      players,
    });
    return {
      count: rosters.reduce((sum, { count }) => sum + count, 0),
      players: rosters.flatMap((roster) => roster.players).slice(0, MOST_LISTED),
    };
  }
}
