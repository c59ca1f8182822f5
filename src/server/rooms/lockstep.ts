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
  private hasRosterChanged = false;
  private sentAt = performance.now();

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
    this.hasRosterChanged ||= encoded !== this.roster;
    this.roster = encoded;
    if (this.hasRosterChanged || this.isHeartbeatDue) this.broadcaster.flushSoon();
  }

  /** A page cannot see pings, so a room at rest sends it an empty batch. */
  private get isHeartbeatDue(): boolean {
    return performance.now() - this.sentAt > HEARTBEAT_MS;
  }

  private flush(): void {
    if (this.hasRosterChanged) this.broadcaster.broadcast(this.roster);
    this.hasRosterChanged = false;
    if (this.entries.length === 0 && !this.isHeartbeatDue) return;
    const { room } = this.replica;
    const entries = this.entries.splice(0);
    this.sentAt = performance.now();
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
