import type { WebSocket } from 'ws';
import type { LogEntry } from '../../rooms/log-entries.ts';
import type { Roster } from '../../rooms/player.ts';
import { encode, HEARTBEAT_MS } from '../../rooms/wire.ts';
import { Broadcaster } from './broadcaster.ts';
import type { Replica } from './replica.ts';

/** Sends the log itself to clients that run the reducer, so a tick costs the same on any board. */
export class Lockstep {
  readonly broadcaster: Broadcaster;
  private entries: LogEntry[] = [];
  private snapshot?: Buffer;
  private roster = encode({ type: 'roster', count: 0, players: [] });
  private rosterIsNews = false;
  private spokeAt = performance.now();

  constructor(
    private readonly replica: Replica,
    lagBytes: number,
  ) {
    this.broadcaster = new Broadcaster(lagBytes, () => this.flush());
    replica.changes.subscribe(({ entry }) => {
      this.snapshot = undefined;
      if (this.broadcaster.size === 0) return void (this.entries = []);
      if (!entry) return this.startOver();
      this.entries.push(entry);
      this.broadcaster.flushSoon();
    });
  }

  add(socket: WebSocket): void {
    this.broadcaster.add(socket, this.encodedSnapshot());
    socket.send(this.roster);
  }

  announce(roster: Roster): void {
    const encoded = encode({ type: 'roster', ...roster });
    this.rosterIsNews ||= encoded !== this.roster;
    this.roster = encoded;
    if (this.rosterIsNews || this.isHeartbeatDue) this.broadcaster.flushSoon();
  }

  /** A page cannot see pings, so a room at rest sends it an empty batch. */
  private get isHeartbeatDue(): boolean {
    return performance.now() - this.spokeAt > HEARTBEAT_MS;
  }

  private flush(): void {
    if (this.rosterIsNews) this.broadcaster.broadcast(this.roster);
    this.rosterIsNews = false;
    if (this.entries.length === 0 && !this.isHeartbeatDue) return;
    const { room } = this.replica;
    const entries = this.entries.splice(0);
    this.spokeAt = performance.now();
    this.broadcaster.broadcast(
      encode({ type: 'batch', seq: room.seq, checksum: room.checksum(), entries }),
    );
  }

  private startOver(): void {
    this.entries = [];
    this.broadcaster.broadcast(this.encodedSnapshot().toString());
  }

  private encodedSnapshot(): Buffer {
    const { room } = this.replica;
    return (this.snapshot ??= Buffer.from(encode({ type: 'snapshot', snapshot: room.snapshot() })));
  }
}
