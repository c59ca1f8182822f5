import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { Allowance } from '../allowance.ts';
import type { Limits } from '../limits.ts';
import { Refusal } from '../refusal.ts';

interface Caller {
  readonly allowance: Allowance;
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

  allowanceOf(address: string): Allowance {
    return this.callerAt(address).allowance;
  }

  /** @returns what to call when the socket closes. */
  admitSocket(address: string): () => void {
    const { sockets, socketsPerAddress } = this.limits;
    const caller = this.callerAt(address);
    if (this.sockets >= sockets) {
      throw new Refusal(429, `the server has its limit of ${sockets} sockets`);
    }
    if (caller.sockets >= socketsPerAddress) {
      throw new Refusal(429, `this address has its limit of ${socketsPerAddress} sockets`);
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
      const allowance = new Allowance(this.limits.actionsPerAddress, 'from this address');
      this.callers.set(address, { allowance, sockets: 0 });
    }
    return this.callers.get(address)!;
  }

  private forgetIdle(): void {
    this.forgotAt = performance.now();
    for (const [address, { allowance, sockets }] of this.callers) {
      if (sockets === 0 && allowance.isFull) this.callers.delete(address);
    }
  }
}
