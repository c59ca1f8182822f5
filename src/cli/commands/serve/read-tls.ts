import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import type { ServerOptions } from '../../../server/server.ts';
import { systemMessageOf, EXIT, CliError } from '../../io/cli-error.ts';
import type { ServeOptions } from './options.ts';

export async function readTls({ cert, key }: ServeOptions): Promise<ServerOptions['tls']> {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw new CliError(EXIT.usage, 'HTTPS needs both --cert and --key');
  const read = (file: string): Promise<Buffer> =>
    readFile(file).catch((error: unknown) => {
      throw new CliError(EXIT.noInput, systemMessageOf(error), file);
    });
  const tls = { cert: await read(cert), key: await read(key) };
  try {
    createSecureContext(tls);
  } catch (error) {
    const cause = `${cert} and ${key} are not a PEM certificate and its key: ${systemMessageOf(error)}`;
    throw new CliError(EXIT.badInput, cause);
  }
  return tls;
}
