import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../http-error.ts';
import type { Limits } from '../limits.ts';
import { RateLimit } from '../rate-limit.ts';

interface Caller {
  readonly rateLimit: RateLimit;
  sockets: number;
}

const FORGET_EVERY_MS = 60_000;

/** An IPv6 network counts as one address, as a single device may hold all of it. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip);
}

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (.+)/i.exec(headers.authorization ?? '')?.[1];
}

/** What each address is using. */
export class Callers {
  private readonly callers = new Map<string, Caller>();
  private sockets = 0;
  private forgotAt = performance.now();

  constructor(private readonly limits: Limits) {}

  rateLimitOf(address: string): RateLimit {
    return this.callerAt(address).rateLimit;
  }

  /** @returns what to call when the socket closes. */
  admitSocket(address: string): () => void {
    const { sockets, socketsPerAddress } = this.limits;
    const caller = this.callerAt(address);
    if (this.sockets >= sockets) {
      throw new HttpError(429, `the server has its limit of ${sockets} sockets`);
    }
    if (caller.sockets >= socketsPerAddress) {
      throw new HttpError(429, `this address has its limit of ${socketsPerAddress} sockets`);
    }
    const count = (change: number): void => {
      this.sockets += change;
      caller.sockets += change;
    };
    count(1);
    return () => count(-1);
  }

  private callerAt(address: string): Caller {
    if (performance.now() - this.forgotAt > FORGET_EVERY_MS) this.forgetIdle();
    if (!this.callers.has(address)) {
      const rateLimit = new RateLimit(this.limits.actionsPerAddress, 'from this address');
      this.callers.set(address, { rateLimit, sockets: 0 });
    }
    return this.callers.get(address)!;
  }

  private forgetIdle(): void {
    this.forgotAt = performance.now();
    for (const [address, { rateLimit, sockets }] of this.callers) {
      if (sockets === 0 && rateLimit.isFull) this.callers.delete(address);
    }
  }
}
