import type { WebSocket } from 'ws';

interface Activity {
  sockets: number;
  /** When it last made a request or closed a socket. */
  seenAt: number;
}

/** The addresses that keep a room awake: by a socket, or for a while after a request. */
export class ActiveAddresses {
  private readonly byAddress = new Map<string, Activity>();

  constructor(private readonly lingerMs: number) {}

  get size(): number {
    return this.byAddress.size;
  }

  addresses(): Iterable<string> {
    return this.byAddress.keys();
  }

  has(address: string): boolean {
    return this.byAddress.has(address);
  }

  noteRequest(address: string): void {
    this.activityOf(address).seenAt = performance.now();
  }

  /** @param socket is open. */
  noteSocket(address: string, socket: WebSocket): void {
    const activity = this.activityOf(address);
    activity.sockets++;
    socket.on('close', () => {
      activity.sockets--;
      activity.seenAt = performance.now();
    });
  }

  /** The least time until one address, or every one, no longer keeps the room awake. */
  heldForMs(address?: string): number {
    const byAddress =
      address === undefined ? [...this.byAddress.values()] : [this.activityOf(address)];
    return byAddress.reduce((longest, activity) => Math.max(longest, this.timeLeft(activity)), 0);
  }

  forgetIdle(): void {
    for (const [address, activity] of this.byAddress) {
      if (activity.sockets === 0 && this.timeLeft(activity) <= 0) this.byAddress.delete(address);
    }
  }

  private timeLeft({ sockets, seenAt }: Activity): number {
    return this.lingerMs - (sockets > 0 ? 0 : performance.now() - seenAt);
  }

  private activityOf(address: string): Activity {
    if (!this.has(address)) this.byAddress.set(address, { sockets: 0, seenAt: performance.now() });
    return this.byAddress.get(address)!;
  }
}
