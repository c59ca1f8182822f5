import type { CDPSession, Page } from '@playwright/test';

/** In megabytes, once garbage has been collected. */
export interface Heaps {
  readonly page: number;
  readonly workers: number;
  readonly nodes: number;
  readonly listeners: number;
}

type Send = CDPSession['send'];

export async function weighHeaps(page: Page): Promise<Heaps> {
  const cdp = await page.context().newCDPSession(page);
  const { targetInfos } = await cdp.send('Target.getTargets');
  const running = targetInfos.filter(({ type }) => type === 'worker');
  if (running.length === 0) throw new Error('the page has no worker to weigh');
  let workers = 0;
  for (const { targetId } of running) workers += await weigh(await lineTo(cdp, targetId));
  const own = await weigh(cdp.send.bind(cdp));
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  await cdp.detach();
  return { page: own, workers, nodes, listeners: jsEventListeners };
}

async function weigh(send: Send): Promise<number> {
  await send('HeapProfiler.collectGarbage');
  const kernels = await webAssemblyBytes(send);
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize + backingStorageSize + kernels) / 1e6;
}

async function webAssemblyBytes(send: Send): Promise<number> {
  const objectGroup = 'weighing';
  const expression = 'WebAssembly.Memory.prototype';
  const prototype = await send('Runtime.evaluate', { expression, objectGroup });
  const { objects } = await send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId!,
    objectGroup,
  });
  const { result } = await send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration:
      'function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }',
  });
  await send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value;
}

/** Playwright has no DevTools session for a worker, so messages go by way of the page's. */
async function lineTo(cdp: CDPSession, targetId: string): Promise<Send> {
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  let lastId = 0;
  return (method, params) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      cdp.on('Target.receivedMessageFromTarget', (received) => {
        const reply = JSON.parse(received.message);
        if (received.sessionId !== sessionId || reply.id !== id) return;
        if (reply.error) reject(new Error(reply.error.message));
        else resolve(reply.result);
      });
      const message = JSON.stringify({ id, method, params });
      cdp.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
}
