import type { WebSocket } from 'ws';

interface Keeper {
  sockets: number;
  /** When it last made a request or closed a socket. */
  seenAt: number;
}

/** The addresses that keep a room awake: by a socket, or for a while after a request. */
export class Keepers {
  private readonly keepers = new Map<string, Keeper>();

  constructor(private readonly lingerMs: number) {}

  get size(): number {
    return this.keepers.size;
  }

  addresses(): Iterable<string> {
    return this.keepers.keys();
  }

  has(address: string): boolean {
    return this.keepers.has(address);
  }

  noteRequest(address: string): void {
    this.keeperAt(address).seenAt = performance.now();
  }

  /** @param socket is open. */
  noteSocket(address: string, socket: WebSocket): void {
    const keeper = this.keeperAt(address);
    keeper.sockets++;
    socket.on('close', () => {
      keeper.sockets--;
      keeper.seenAt = performance.now();
    });
  }

  /** The least time until one address, or every one, has let go. */
  heldForMs(address?: string): number {
    const keepers = address === undefined ? [...this.keepers.values()] : [this.keeperAt(address)];
    return keepers.reduce((longest, keeper) => Math.max(longest, this.timeLeft(keeper)), 0);
  }

  forgetIdle(): void {
    for (const [address, keeper] of this.keepers) {
      if (keeper.sockets === 0 && this.timeLeft(keeper) <= 0) this.keepers.delete(address);
    }
  }

  private timeLeft({ sockets, seenAt }: Keeper): number {
    return this.lingerMs - (sockets > 0 ? 0 : performance.now() - seenAt);
  }

  private keeperAt(address: string): Keeper {
    if (!this.has(address)) this.keepers.set(address, { sockets: 0, seenAt: performance.now() });
    return this.keepers.get(address)!;
  }
}
