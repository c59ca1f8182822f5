import { describe, expect, test } from 'vitest';
import { PetriError } from '../../src/core/errors.ts';
import { emitFrom, serveRequests } from '../../src/rpc/serve.ts';
import { CancelledError, CrashError, WorkerBridge } from '../../src/rpc/worker-bridge.ts';
import { channelWorkers } from '../support/channel-worker.ts';

/** A running worker. Its `wait` and `waitInBackground` last until the test calls `release`. */
function connect() {
  const log = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const wait = () => released.then(() => void log.push('waited'));
  const workers = channelWorkers((scope) => {
    const emit = emitFrom(scope);
    const handlers = {
      add: (a, b) => a + b,
      note: (word) => void log.push(word),
      wait,
      waitInBackground: wait,
      announce: (value) => emit('news', value),
      handOver(size) {
        const { buffer } = new Uint8Array(size);
        emit('news', buffer, [buffer]);
        return buffer.byteLength;
      },
      fail: (message) => Promise.reject(new Error(message)),
      trap: () => Promise.reject(new WebAssembly.RuntimeError('unreachable')),
      uncloneable: () => () => {},
    };
    serveRequests(scope, handlers, {
      causeOf: ({ message }) => `because ${message}`,
      isFatal: (error) => error instanceof WebAssembly.RuntimeError,
      background: ['waitInBackground'],
    });
  });
  const bridge = new WorkerBridge(workers.create);
  bridge.spawn();
  return { bridge, log, release, started: workers.started };
}

const next = (bridge, event) => new Promise((resolve) => bridge.on(event, resolve));
const pause = () => new Promise((resolve) => setTimeout(resolve, 20));

describe('calls', () => {
  test('each gets its own answer', async () => {
    const { bridge } = connect();
    const sums = [bridge.call('add', 1n, 2n), bridge.call('add', 'a', 'b')];
    expect(bridge.busy).toBe(true);
    expect(await Promise.all(sums)).toEqual([3n, 'ab']);
    expect(bridge.busy).toBe(false);
  });

  test('a failure rejects with its cause, and the worker goes on', async () => {
    const { bridge } = connect();
    await expect(bridge.call('fail', 'no')).rejects.toStrictEqual(new PetriError('because no'));
    expect(await bridge.call('add', 1, 1)).toBe(2);
  });

  test('what cannot be cloned rejects, either way, and leaves nothing pending', async () => {
    const { bridge } = connect();
    await expect(bridge.call('note', () => {})).rejects.toThrow('could not be cloned');
    await expect(bridge.call('uncloneable')).rejects.toThrow('could not be cloned');
    expect(bridge.busy).toBe(false);
  });
});

describe('order', () => {
  test('a request waits for the one before it', async () => {
    const { bridge, log, release } = connect();
    bridge.tell('wait');
    const noted = bridge.call('note', 'after');
    await pause();
    release();
    await noted;
    expect(log).toEqual(['waited', 'after']);
  });

  test('but not for one in the background', async () => {
    const { bridge, log, release } = connect();
    const waited = bridge.call('waitInBackground');
    await bridge.call('note', 'meanwhile');
    release();
    await waited;
    expect(log).toEqual(['meanwhile', 'waited']);
  });
});

describe('events', () => {
  test('come before the answer of the request that caused them, until unsubscribed', async () => {
    const { bridge } = connect();
    const heard = [];
    const unsubscribe = bridge.on('news', (value) => heard.push(value));
    await bridge.call('announce', 1);
    unsubscribe();
    await bridge.call('announce', 2);
    expect(heard).toEqual([1]);
  });

  test('hand their buffers over without a copy', async () => {
    const { bridge } = connect();
    const news = next(bridge, 'news');
    expect(await bridge.call('handOver', 8)).toBe(0);
    expect((await news).byteLength).toBe(8);
  });

  test('`sent` reports each request at once', () => {
    const { bridge } = connect();
    const sent = [];
    bridge.on('sent', ({ name, parameters }) => sent.push([name, ...parameters]));
    bridge.tell('note', 'hello');
    expect(sent).toEqual([['note', 'hello']]);
  });
});

describe('a crash', () => {
  test('ends the worker, and rejects the calls that were open and those that follow', async () => {
    const { bridge, started } = connect();
    const crash = next(bridge, 'crash');
    const calls = Promise.allSettled([bridge.call('waitInBackground'), bridge.call('trap')]);
    expect(await crash).toBe('unreachable');
    for (const { reason } of await calls) expect(reason).toBeInstanceOf(CrashError);
    expect(started[0].terminated).toBe(true);
    await expect(bridge.call('add', 1, 1)).rejects.toThrow(CrashError);
  });

  test('is what becomes of a failure that nobody waits for', async () => {
    const { bridge } = connect();
    bridge.tell('fail', 'unheard');
    expect(await next(bridge, 'crash')).toBe('unheard');
  });

  test('with no message is a script that did not load', async () => {
    const { bridge, started } = connect();
    started[0].reportError({});
    expect(await next(bridge, 'crash')).toBe('its code could not be loaded');
  });

  test('keeps the listeners for the next worker', async () => {
    const { bridge } = connect();
    const news = next(bridge, 'news');
    await bridge.call('trap').catch(() => bridge.spawn());
    bridge.tell('announce', 'back');
    expect(await news).toBe('back');
  });
});

describe('cancelling', () => {
  test.each(['stop', 'spawn'])('%s rejects the open calls, and is no crash', async (method) => {
    const { bridge, started } = connect();
    const crashes = [];
    bridge.on('crash', (cause) => crashes.push(cause));
    const waiting = bridge.call('wait');
    bridge[method]();
    await expect(waiting).rejects.toThrow(CancelledError);
    expect(started[0].terminated).toBe(true);
    expect(crashes).toEqual([]);
  });

  test('what a stopped worker had already posted is not heard', async () => {
    const { bridge, started } = connect();
    const heard = [];
    bridge.on('news', (value) => heard.push(value));
    emitFrom(started[0])('news', 'stale');
    started[0].reportError(new Error('stale'));
    bridge.spawn();
    await pause();
    await bridge.call('announce', 'fresh');
    expect(heard).toEqual(['fresh']);
  });
});
