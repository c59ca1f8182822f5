import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import type { Infer } from '../../core/schema.ts';
import type { ROOM_PARAMS } from '../../rooms/api-schemas.ts';
import { logAndClose } from '../close-socket.ts';
import { costOfReading } from '../costs.ts';
import { HttpError } from '../http-error.ts';
import { addressOf } from './callers.ts';
import { ClientConnection } from './client-connection.ts';
import { Pinger } from './pinger.ts';
import type { Services } from './services.ts';
import { messageReaderOf } from './socket-messages.ts';

interface InRoom {
  Params: Infer<typeof ROOM_PARAMS>;
  /** In the address and not the hello, where an older server would refuse a field that it lacks. */
  Querystring: { knows?: string | string[] };
}

type SocketHandler = (
  socket: WebSocket,
  address: string,
  request: FastifyRequest<InRoom>,
) => void | Promise<void>;

export function addSocketRoutes(api: FastifyInstance, services: Services): void {
  const { directory, callers, log } = services;
  const read = messageReaderOf(api);
  const pinger = new Pinger(api);

  // A browser cannot read why an upgrade failed, so a socket is opened before it is refused.
  const route = (name: string, handler: SocketHandler): void => {
    const open = async (socket: WebSocket, request: FastifyRequest<InRoom>): Promise<void> => {
      try {
        const address = addressOf(request);
        socket.on('close', callers.admitSocket(address));
        pinger.watch(socket);
        await handler(socket, address, request);
      } catch (error) {
        logAndClose(error, socket, log);
      }
    };
    api.get<InRoom>(`/rooms/:room/${name}`, { websocket: true }, open);
  };

  route('play', (socket, address, { params, query }) => {
    const caller = { address, roomId: params.room, knows: [query.knows ?? []].flat() };
    new ClientConnection(socket, caller, services, read).listen();
  });

  route('feed', async (socket, address, { params }) => {
    socket.on('message', () => {
      logAndClose(
        new HttpError(400, 'the feed takes no messages: use the REST calls'),
        socket,
        log,
      );
    });
    const { feed, activeAddresses, replica } = await directory.open(params.room, address);
    callers.rateLimitOf(address).spend(costOfReading(replica.room));
    if (socket.readyState !== socket.OPEN) return;
    activeAddresses.noteSocket(address, socket);
    await feed.add(socket, address);
  });
}
