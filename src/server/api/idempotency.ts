import type { FastifyRequest } from 'fastify';
import { Refusal } from '../refusal.ts';
import { digestOf } from '../secrets.ts';
import type { Store } from '../stores/store.ts';

/**
 * Makes a request's random choices stick: a repeat under the same `Idempotency-Key` gets back those
 * of its first try, on whichever server that was.
 *
 * @param scope keeps apart the keys of those who have nothing to do with each other.
 * @returns with the choices, a key that is fit for the store, if the request has one.
 */
export async function firstChoices<Choices>(
  store: Store,
  request: FastifyRequest,
  scope: string,
  choices: Choices,
): Promise<{ choices: Choices; key?: string }> {
  const given = idempotencyKeyOf(request);
  if (!given) return { choices };
  const key = digestOf(`${scope} ${given}`);
  const asked = digestOf(JSON.stringify([request.routeOptions.url, request.body]));
  const first = JSON.parse(await store.remember(key, JSON.stringify({ asked, choices })));
  if (first.asked === asked) return { choices: first.choices, key };
  throw new Refusal(422, 'this Idempotency-Key has been used for another request');
}

export function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  return request.headers['idempotency-key'] as string | undefined;
}
