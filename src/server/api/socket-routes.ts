import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { HEARTBEAT_MS, type ToServer } from '../../rooms/wire.ts';
import { Refusal } from '../refusal.ts';
import { addressOf } from './callers.ts';
import { dismiss, Guest, type Check } from './guest.ts';
import { costOfReading, type InRoom } from './room-routes.ts';
import { explain, SOCKET_MESSAGE } from './schemas.ts';
import type { Services } from './services.ts';

type Welcome = (socket: WebSocket, address: string, roomId: string) => void | Promise<void>;

export function addSocketRoutes(api: FastifyInstance, services: Services): void {
  const { directory, callers } = services;
  const check = checkerOf(api);
  const pulse = new Pulse(api);

  // A browser cannot read why an upgrade failed, so a socket is opened before it is refused.
  const route = (name: string, welcome: Welcome): void => {
    const open = async (socket: WebSocket, request: FastifyRequest<InRoom>): Promise<void> => {
      try {
        const address = addressOf(request);
        socket.on('close', callers.admitSocket(address));
        pulse.watch(socket);
        await welcome(socket, address, request.params.room);
      } catch (error) {
        dismiss(socket, error, services);
      }
    };
    api.get<InRoom>(`/rooms/:room/${name}`, { websocket: true }, open);
  };

  route('play', (socket, address, roomId) =>
    new Guest(socket, address, roomId, services, check).listen(),
  );

  route('feed', async (socket, address, roomId) => {
    socket.on('message', () => {
      dismiss(socket, new Refusal(400, 'the feed takes no messages: use the REST calls'), services);
    });
    const { feed, replica } = await directory.open(roomId);
    callers.spend(address, costOfReading(replica.room));
    if (socket.readyState === socket.OPEN) feed.add(socket);
  });
}

function checkerOf(api: FastifyInstance): Check {
  let validate: ReturnType<NonNullable<FastifyInstance['validatorCompiler']>> | undefined;
  return (message) => {
    // Fastify has no compiler until it is ready.
    validate ??= api.validatorCompiler!({ schema: SOCKET_MESSAGE, method: 'GET', url: '' });
    if (validate(message)) return message as ToServer;
    throw new Refusal(400, explain(validate.errors!, 'message'));
  };
}

/** Pings keep a proxy from closing a quiet socket, and find those whose other end has gone. */
class Pulse {
  private readonly silent = new WeakSet<WebSocket>();

  constructor(api: FastifyInstance) {
    const timer = setInterval(() => this.beat(api.websocketServer.clients), HEARTBEAT_MS).unref();
    api.addHook('onClose', async () => clearInterval(timer));
  }

  watch(socket: WebSocket): void {
    socket.on('pong', () => this.silent.delete(socket));
  }

  private beat(sockets: Iterable<WebSocket>): void {
    for (const socket of sockets) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }
}
