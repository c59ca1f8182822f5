import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { HEARTBEAT_MS } from '../../rooms/wire.ts';

/** Pings keep a proxy from closing a quiet socket, and find those whose other end has gone. */
export class Pinger {
  private readonly silent = new WeakSet<WebSocket>();

  constructor(api: FastifyInstance) {
    const timer = setInterval(() => this.ping(api.websocketServer.clients), HEARTBEAT_MS).unref();
    api.addHook('onClose', async () => clearInterval(timer));
  }

  watch(socket: WebSocket): void {
    socket.on('pong', () => this.silent.delete(socket));
  }

  private ping(sockets: Iterable<WebSocket>): void {
    for (const socket of sockets) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }
}
