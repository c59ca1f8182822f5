import type { FastifyInstance } from 'fastify';
import { systemMessageOf, EXIT, CliError } from '../../io/cli-error.ts';
import { printMessage } from '../../io/messages.ts';
import type { ServeOptions } from './options.ts';

/** A browser keeps its saved worlds by port, so the ports are tried in a fixed order. */
const DEFAULT_PORTS = Array.from({ length: 10 }, (_, index) => 8080 + index);

/** On the port that was asked for, or else the first free one. A failure closes the server. */
export async function listenOnPort(server: FastifyInstance, options: ServeOptions): Promise<void> {
  const { host } = options;
  const ports = options.port === undefined ? DEFAULT_PORTS : [options.port];
  for (const port of ports) {
    try {
      return await listenQuietly(server, host, port);
    } catch (error) {
      const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (!taken || port === ports.at(-1)) {
        const cause = taken ? 'it is in use; choose another with --port' : systemMessageOf(error);
        await server.close();
        throw new CliError(EXIT.unavailable, `cannot listen on ${host} port ${port}: ${cause}`);
      }
      printMessage(`port ${port} is in use; trying the next`);
    }
  }
}

/** The addresses are printed for people, and a log line would only say them again. */
async function listenQuietly(server: FastifyInstance, host: string, port: number): Promise<void> {
  const { level } = server.log;
  server.log.level = 'silent';
  await server.listen({ host, port }).finally(() => (server.log.level = level));
}
