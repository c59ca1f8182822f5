import type { FastifyRequest } from 'fastify';
import { HttpError } from '../http-error.ts';
import { digestOf } from '../secrets.ts';
import type { IdempotencyKey, Store } from '../stores/store.ts';

/** What lets a request be tried again, when an earlier try ended with no answer. */
interface Attempt {
  /** For `append`, if the request has a key. */
  readonly once?: IdempotencyKey;
  /** Makes random choices stick: every try gets back those of the first. */
  readonly firstChoices: <Choices>(choices: Choices) => Promise<Choices>;
}

/** Digests of a request. Older servers, which may share the store, write and read only `asked`. */
interface Fingerprint {
  readonly asked: string;
  /** The same whatever the order of the fields. */
  readonly sorted?: string;
}

/**
 * Does the work once for each `Idempotency-Key`. A repeat gets the first answer, on any server and
 * whatever has happened since. A refusal is not kept, so a request that was refused may be tried anew.
 *
 * @param scope keeps apart the keys of those who have nothing to do with each other.
 */
export async function answerOnce<Answer>(
  store: Store,
  request: FastifyRequest,
  scope: string,
  work: (attempt: Attempt) => Promise<Answer>,
): Promise<Answer> {
  const given = idempotencyKeyOf(request);
  if (!given) return work({ firstChoices: async (choices) => choices });

  const key = digestOf(`${scope} ${given}`);
  const answerKey = `${key}:answer`;
  const fingerprint = fingerprintOf(request);
  const keep = (name: string, fields: object): Promise<string> =>
    store.remember(name, JSON.stringify({ ...fingerprint, ...fields }));

  const earlier = await store.recall(answerKey);
  if (earlier) return readStored(earlier, fingerprint).answer as Answer;
  const answer = await work({
    once: { key, counter: 1 },
    firstChoices: async (choices) =>
      readStored(await keep(key, { choices }), fingerprint).choices as typeof choices,
  });
  return readStored(await keep(answerKey, { answer }), fingerprint).answer as Answer;
}

export function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  return request.headers['idempotency-key'] as string | undefined;
}

function fingerprintOf({ routeOptions: { url }, body }: FastifyRequest): Fingerprint {
  // No body has an object inside it, so there is one level to sort.
  const fields = Object.keys(body ?? {}).sort();
  return {
    asked: digestOf(JSON.stringify([url, body])),
    sorted: digestOf(JSON.stringify([url, body], fields)),
  };
}

function readStored(text: string, own: Fingerprint): { choices?: unknown; answer?: unknown } {
  const stored = JSON.parse(text);
  if (stored.asked === own.asked || stored.sorted === own.sorted) return stored;
  throw new HttpError(422, 'this Idempotency-Key has been used for another request');
}
