import type { FastifyInstance } from 'fastify';
import { TO_SERVER, type Hello, type ToServer } from '../../rooms/api-schemas.ts';
import { WIRE_VERSION } from '../../rooms/wire.ts';
import { HttpError } from '../http-error.ts';
import { formatValidationError, jsonSchemaOf } from './json-schema.ts';

/** Throws an `HttpError` unless the bytes spell a message. */
export type MessageReader = (data: Buffer) => ToServer;

/** Checks a socket's messages with the validator that checks the API's bodies. */
export function messageReaderOf(api: FastifyInstance): MessageReader {
  let validate: ReturnType<NonNullable<FastifyInstance['validatorCompiler']>> | undefined;
  return (data) => {
    const message = parse(data);
    // Fastify has no compiler until it is ready.
    validate ??= api.validatorCompiler!({
      schema: jsonSchemaOf(TO_SERVER),
      method: 'GET',
      url: '',
    });
    if (validate(message)) return message as ToServer;
    throw new HttpError(400, formatValidationError(validate.errors!, 'message'));
  };
}

function parse(data: Buffer): unknown {
  let message: Partial<Hello> | null;
  try {
    message = JSON.parse(data.toString());
  } catch {
    throw new HttpError(400, 'the message is not JSON');
  }
  // Before any other check, as another version may have other fields.
  if (message?.type === 'hello' && message.version !== WIRE_VERSION) {
    throw new HttpError(426, `the server speaks version ${WIRE_VERSION} of rooms: update Petri`);
  }
  return message;
}
