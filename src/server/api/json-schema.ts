// Fastify checks requests, writes replies and makes the OpenAPI document from JSON Schema.

import { toJsonSchema, type JsonSchema, type OverrideSchemaContext } from '@valibot/to-json-schema';
import type { FastifySchemaValidationError, FastifyTypeProvider } from 'fastify';
import type { GenericSchema } from 'valibot';
import type { Infer } from '../../core/schema.ts';
import { COLOUR_PATTERN, ERROR_REPLY } from '../../rooms/api-schemas.ts';

/** `described` exists only for the compiler. */
type JsonSchemaFor<T> = JsonSchema & { readonly described?: T };
type Described<Schema> = Schema extends JsonSchemaFor<infer T> ? T : unknown;

/** Gives a route's handler the types of the route's schemas. */
export interface SchemaTypes extends FastifyTypeProvider {
  readonly validator: Described<this['schema']>;
  readonly serializer: Described<this['schema']>;
}

export function jsonSchemaOf<Schema extends GenericSchema>(
  schema: Schema,
): JsonSchemaFor<Infer<Schema>> {
  const converted = toJsonSchema(schema, { overrideSchema });
  delete converted.$schema;
  return converted;
}

function overrideSchema({
  valibotSchema,
  jsonSchema,
}: OverrideSchemaContext): JsonSchema | undefined {
  switch (valibotSchema.type) {
    // A misspelt field is refused, not ignored.
    case 'object':
      return { ...jsonSchema, additionalProperties: false };
    // So that an error is about the kind that `type` names, not about the first in the list.
    case 'variant': {
      const discriminator = { propertyName: 'type' };
      return { ...jsonSchema, type: 'object', required: ['type'], discriminator } as JsonSchema;
    }
    // Fastify's draft and OpenAPI's spell a tuple differently. Both read a list of like items.
    case 'strict_tuple': {
      const items = jsonSchema.items as JsonSchema[];
      return { type: 'array', items: items[0], minItems: items.length, maxItems: items.length };
    }
    default:
      return undefined;
  }
}

export const ERROR_REPLIES = { '4xx': jsonSchemaOf(ERROR_REPLY) };

/** Such as `body/color must be a colour, written #rrggbb`. */
export function formatValidationError(
  [first]: FastifySchemaValidationError[],
  subject: string,
): string {
  const { instancePath, params, message } = first!;
  const place = subject + instancePath;
  if (params.pattern === COLOUR_PATTERN.source) return `${place} must be a colour, written #rrggbb`;
  if (params.additionalProperty) return `${place} has no field "${params.additionalProperty}"`;
  const allowed = 'allowedValue' in params ? [params.allowedValue] : params.allowedValues;
  // A socket's messages keep the words that older programs know.
  if (Array.isArray(allowed) && subject === 'body') {
    return `${place} must be ${allowed.map((value) => JSON.stringify(value)).join(' or ')}`;
  }
  if (params.tag) return `${place} has no known type`;
  return `${place} ${message}`;
}
