import { Redis } from 'ioredis';
import { SCRIPTS } from './redis-scripts.ts';
import { StoreError, type StoreFault } from './store.ts';

export interface RedisOptions {
  /** Takes any certificate, for a host that signs its own. */
  readonly unverified?: boolean;
  /** How long a connection may owe an answer and say nothing, before it is replaced. */
  readonly silenceMs?: number;
}

/** Each new connection has every room read anew, so a replica is not redialled at each refusal. */
const REDIAL_MS = 1000;

/** By Redis's words, which Redis 6 puts in the middle of a script's error. */
const FAULTS: readonly [RegExp, StoreFault][] = [
  [/\bREADONLY\b/, 'replica'],
  [/\bNOREPLICAS\b/, 'tooFewReplicas'],
  [/\bOOM\b/, 'outOfMemory'],
  [/\bMISCONF\b.*No space left/, 'diskFull'],
  [/\bMISCONF\b/, 'diskFailure'],
];

const faultOf = ({ message }: Error): StoreFault | undefined =>
  FAULTS.find(([sign]) => sign.test(message))?.[1];

/** A connection for commands and one for subscriptions, each replaced when it is of no more use. */
export class RedisConnections {
  readonly listener: Redis;
  /** How many connections for commands there have been. */
  count = 0;
  private readonly redis: Redis;
  private readonly heartbeat: NodeJS.Timeout;
  private connectedAt = 0;
  /** What a command is told between two connections. */
  private awayFor: StoreFault = 'unreachable';

  static async open(url: string, options: RedisOptions = {}): Promise<RedisConnections> {
    const connections = new RedisConnections(url, options);
    const { redis, listener } = connections;
    let cause: Error | undefined;
    for (const each of [redis, listener]) each.on('error', (error) => (cause = error));
    try {
      // In turn: one that is closed in mid-handshake, as the other has failed, ends the process.
      await redis.connect();
      await listener.connect();
    } catch (error) {
      connections.close();
      throw new StoreError((cause ?? (error as Error)).message);
    }
    return connections;
  }

  private constructor(url: string, { unverified = false, silenceMs = 5000 }: RedisOptions) {
    this.redis = new Redis(url, {
      scripts: SCRIPTS,
      lazyConnect: true,
      // While Redis is away a command fails at once, and is never sent twice behind our back.
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      commandTimeout: 10_000,
      socketTimeout: silenceMs,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      reconnectOnError: (error) => faultOf(error) === 'replica' && this.leaveReplica(),
      ...(unverified && url.startsWith('rediss:') && { tls: { rejectUnauthorized: false } }),
    });
    this.listener = this.redis.duplicate({ autoResubscribe: false, reconnectOnError: null });
    this.redis.on('connect', () => {
      this.count++;
      this.connectedAt = performance.now();
    });
    for (const event of ['ready', 'error']) {
      this.redis.on(event, () => (this.awayFor = 'unreachable'));
    }
    // Silence counts only while an answer is owed, and a subscriber would never ask for one.
    this.heartbeat = setInterval(() => {
      for (const each of [this.redis, this.listener]) each.ping().catch(() => {});
    }, silenceMs).unref();
  }

  send<Reply>(command: (redis: Redis) => Promise<Reply>): Promise<Reply> {
    return command(this.redis).catch((error: Error) => {
      throw new StoreError(`Redis: ${error.message}`, { fault: faultOf(error) ?? this.awayFor });
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.redis.disconnect();
    this.listener.disconnect();
  }

  /** After a failover the address leads to the new primary, but open connections do not. */
  private leaveReplica(): boolean {
    if (performance.now() - this.connectedAt < REDIAL_MS) return false;
    this.awayFor = 'replica';
    if (this.listener.status === 'ready') this.listener.disconnect(true);
    return true;
  }
}
