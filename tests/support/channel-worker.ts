import { onTestFinished } from 'vitest';

/**
 * Makes workers whose script is `run`, on this thread, behind a real `MessageChannel`: messages
 * are cloned, transferred and delayed as they are between threads. `started` lists each one's scope.
 */
export function channelWorkers(run) {
  const started = [];

  function create() {
    const { port1: outside, port2: scope } = new MessageChannel();
    const worker = {
      postMessage: (message) => outside.postMessage(message),
      terminate() {
        scope.terminated = true;
        scope.close();
      },
    };
    outside.onmessage = (event) => worker.onmessage?.(event);
    scope.reportError = ({ message }) =>
      setTimeout(() => worker.onerror?.({ message, preventDefault() {} }));
    onTestFinished(() => outside.close());
    started.push(scope);
    run(scope);
    return worker;
  }

  return { create, started };
}
