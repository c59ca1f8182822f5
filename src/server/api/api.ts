import type { AddressInfo } from 'node:net';
import { Server as TlsServer } from 'node:tls';
import fastifySwagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { isLoopback } from '../../rooms/address.ts';
import { SERVER_REPLY } from '../../rooms/api-schemas.ts';
import { WIRE_VERSION } from '../../rooms/wire.ts';
import { addressesOf } from '../addresses.ts';
import { addActionRoutes } from './action-routes.ts';
import { addConventions } from './conventions.ts';
import { addDuelRoutes } from './duel-routes.ts';
import { jsonSchemaOf, type SchemaTypes } from './json-schema.ts';
import { addNewRoomRoute } from './new-room-route.ts';
import { addRoomRoutes } from './room-routes.ts';
import type { Services } from './services.ts';
import { addSocketRoutes } from './socket-routes.ts';

const ABOUT = {
  summary: 'Say that rooms are served here',
  response: { 200: jsonSchemaOf(SERVER_REPLY) },
};

const BEARER = { type: 'http', scheme: 'bearer' } as const;

/** Everything under /api. */
export async function addApi(api: FastifyInstance, services: Services): Promise<void> {
  await api.register(fastifySwagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Petri rooms', version: '1' },
      components: { securitySchemes: { owner: BEARER, seat: BEARER } },
    },
  });
  await addConventions(api, services.limits);

  api.withTypeProvider<SchemaTypes>().get('', { schema: ABOUT }, async ({ ip, hostname }) => {
    const bound = api.server.address() as AddressInfo | null;
    const protocol = api.server instanceof TlsServer ? 'https' : 'http';
    const isLocal = bound && isLoopback(ip) && isLoopback(hostname);
    return { wire: WIRE_VERSION, network: isLocal ? addressesOf(protocol, bound).network : [] };
  });
  api.get('/openapi.json', { schema: { hide: true } }, async () => api.swagger());
  addNewRoomRoute(api, services);
  addRoomRoutes(api, services);
  addActionRoutes(api, services);
  addDuelRoutes(api, services);
  addSocketRoutes(api, services);
}
