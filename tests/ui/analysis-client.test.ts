import { expect, test } from 'vitest';
import { PetriError } from '../../src/core/errors.ts';
import { serveRequests } from '../../src/rpc/serve.ts';
import { CancelledError } from '../../src/rpc/worker-bridge.ts';
import { AnalysisClient } from '../../src/ui/features/analysis/analysis-client.ts';
import { channelWorkers } from '../support/channel-worker.ts';

const HANDLERS = {
  echo: (value) => value,
  endless: () => new Promise(() => {}),
  fail: () => Promise.reject(new Error('it is too large')),
};

function connect() {
  const { create, started } = channelWorkers((scope) =>
    serveRequests(scope, HANDLERS, { causeOf: ({ message }) => message }),
  );
  return { client: new AnalysisClient(create), started };
}

test('the worker starts when first asked, and is kept while it is idle', async () => {
  const { client, started } = connect();
  expect(started).toHaveLength(0);
  await client.ask('echo', 1);
  client.interrupt();
  expect(await client.ask('echo', 2)).toBe(2);
  expect(started).toHaveLength(1);
});

test('an idle worker that is released ends, and the next question gets another', async () => {
  const { client, started } = connect();
  await client.ask('echo', 1);
  client.release();
  expect(await client.ask('echo', 2)).toBe(2);
  expect(started.map(({ terminated }) => terminated)).toEqual([true, undefined]);
});

test('a new question cancels the open one, and does not wait for it', async () => {
  const { client } = connect();
  const [first, second] = [client.ask('endless'), client.ask('echo', 2)];
  await expect(first).rejects.toThrow(CancelledError);
  expect(await second).toBe(2);
});

test('after a failure the next question gets a fresh worker', async () => {
  const { client, started } = connect();
  await expect(client.ask('fail')).rejects.toThrow('it is too large');
  expect(await client.ask('echo', 1)).toBe(1);
  expect(started.map(({ terminated }) => terminated)).toEqual([true, undefined]);
});

test('code that does not load is a failure to tell the user of', async () => {
  const { client, started } = connect();
  const asked = client.ask('endless');
  started[0].reportError({});
  await expect(asked).rejects.toStrictEqual(
    new PetriError('the code for analysis could not be loaded'),
  );
});
