// JSON Schemas, which both check what comes in and make up the OpenAPI document.

import type { FastifySchemaValidationError } from 'fastify';
import { LONGEST_NAME, MOST_SPANS, ROOM_SIDES, ROOM_SPEEDS } from '../../rooms/limits.ts';

type Schema = Record<string, unknown>;
type Fields = Record<string, Schema>;

export function object(required: Fields, optional: Fields = {}): Schema {
  const properties = { ...required, ...optional };
  return {
    type: 'object',
    properties,
    required: Object.keys(required),
    additionalProperties: false,
  };
}

const between = ({ least, most }: { least: number; most: number }): Schema => ({
  type: 'integer',
  minimum: least,
  maximum: most,
});

export const INTEGER = { type: 'integer' };
export const BOOLEAN = { type: 'boolean' };
export const TEXT = { type: 'string', maxLength: 200 };
const NAME = { type: 'string', minLength: 1, maxLength: LONGEST_NAME };
export const COLOUR = { type: 'string', pattern: '^#[0-9a-fA-F]{6}$' };
export const SIDE = between(ROOM_SIDES);
export const SPEED = { ...between(ROOM_SPEEDS), description: 'Generations a second' };

export const spans = (most: number): Schema => ({
  type: 'array',
  maxItems: most,
  description: 'Rows of adjacent cells, each [x, y, length]',
  items: { type: 'array', items: { type: 'integer', minimum: 0 }, minItems: 3, maxItems: 3 },
});

export const ROOM_PARAMS = object({ room: TEXT });

/** A route that has `ROOM_PARAMS`. */
export interface InRoom {
  Params: { room: string };
}

export const WRITE_HEADERS = {
  type: 'object',
  properties: {
    'idempotency-key': {
      ...TEXT,
      minLength: 1,
      description: 'A request that is repeated with the same key within an hour is done once',
    },
  },
};

export const ROOM_SETTINGS = {
  name: NAME,
  rule: TEXT,
  width: SIDE,
  height: SIDE,
  wrap: BOOLEAN,
  speed: SPEED,
  running: BOOLEAN,
  locked: BOOLEAN,
};

export const ROOM_FIELDS = { id: TEXT, ...ROOM_SETTINGS, generation: INTEGER, population: INTEGER };

export const REFUSALS = {
  '4xx': {
    description: 'Refused; the message says why',
    ...object({ statusCode: INTEGER, error: TEXT, message: { type: 'string' } }),
  },
};

/** Objects that their `type` tells apart. */
function byType(kinds: Record<string, Parameters<typeof object>>): Schema {
  const oneOf = Object.entries(kinds).map(([type, [required, optional]]) =>
    object({ type: { const: type }, ...required }, optional),
  );
  return { type: 'object', discriminator: { propertyName: 'type' }, required: ['type'], oneOf };
}

const ACTION = byType({
  paint: [{ live: spans(MOST_SPANS), dead: spans(MOST_SPANS) }],
  speed: [{ speed: SPEED }],
  start: [{}],
  stop: [{}],
  next: [{}],
  reset: [{}],
  lock: [{}],
  unlock: [{}],
});

/** A `ToServer`. */
export const SOCKET_MESSAGE = byType({
  hello: [
    { version: INTEGER, client: { ...TEXT, minLength: 1 } },
    { player: object({ name: NAME, colour: COLOUR }), token: TEXT },
  ],
  act: [{ counter: between({ least: 1, most: 2 ** 32 }), action: ACTION }],
});

/** Such as `body/color must be a colour, written #rrggbb`. */
export function formatFault([first]: FastifySchemaValidationError[], subject: string): string {
  const { instancePath, params, message } = first!;
  const place = subject + instancePath;
  if (params.pattern === COLOUR.pattern) return `${place} must be a colour, written #rrggbb`;
  if (params.additionalProperty) return `${place} has no field "${params.additionalProperty}"`;
  if (params.tag) return `${place} has no known type`;
  return `${place} ${message}`;
}
