import type { Store } from '../../../server/stores/store.ts';
import { systemMessageOf, EXIT, CliError } from '../../io/cli-error.ts';
import type { ServeOptions } from './options.ts';

/** libsql's binary is an optional package, which some machines and some installs go without. */
export class MissingBinary extends CliError {
  constructor(error: unknown) {
    const [cause] = systemMessageOf(error).split('\n');
    const remedy = 'Install again with optional packages, or give --redis';
    super(EXIT.unavailable, `there are no rooms: libsql did not load (${cause}). ${remedy}`);
  }
}

/** Loads only the driver that is needed. */
export async function openStore({ data, redis, redisUnverified }: ServeOptions): Promise<Store> {
  if (!redis) {
    // By itself: from within another module, Node 20 also raises its failure as an uncaught one.
    await import('libsql').catch((error) => {
      throw new MissingBinary(error);
    });
    const { SqliteStore } = await import('../../../server/stores/sqlite-store.ts');
    return orFail(`cannot keep rooms in ${data}`, async () => new SqliteStore(data));
  }
  if (!/^rediss?:\/\//.test(redis) || !URL.canParse(redis)) {
    throw new CliError(EXIT.usage, 'a Redis address is written like redis://localhost:6379');
  }
  const { RedisStore } = await import('../../../server/stores/redis-store.ts');
  // The rest of the address may be a password.
  return orFail(`cannot reach Redis at ${new URL(redis).host}`, () =>
    RedisStore.connect(redis, { unverified: redisUnverified }),
  );
}

function orFail(failure: string, open: () => Promise<Store>): Promise<Store> {
  return open().catch((error: unknown) => {
    throw new CliError(EXIT.unavailable, `${failure}: ${systemMessageOf(error)}`);
  });
}
