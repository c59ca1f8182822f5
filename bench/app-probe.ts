import type { App } from '../src/ui/shared/app.ts';

/** Runs inside the page, so it can use nothing else of this file. It leaves `app.probe`. */
export function installProbe(app: App): void {
  const { bridge } = app.board;
  const tally = { since: 0, frames: 0, longestTask: 0, counting: 0 };
  const wait = { request: '', liftedAt: 0, answered: false, finish: Array<(ms: number) => void>() };

  // The browser reports only tasks of over 50 ms, so 0 means that there was none.
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      if (startTime >= tally.since) tally.longestTask = Math.max(tally.longestTask, duration);
    }
  }).observe({ type: 'longtask' });

  // A delay runs from the first finger's lift, through the request that it causes, to the
  // display refresh that shows the first frame painted after that request.
  addEventListener('pointerup', () => (wait.liftedAt ||= performance.now()), true);
  const call = bridge.call.bind(bridge);
  for (const method of ['call', 'tell'] as const) {
    bridge[method] = new Proxy(bridge[method], {
      apply(send, self, parameters) {
        if (!wait.liftedAt || parameters[0] !== wait.request) {
          return Reflect.apply(send, self, parameters);
        }
        wait.request = '';
        return Reflect.apply(call, self, parameters).then(() => (wait.answered = true));
      },
    });
  }
  bridge.on('frame', () => {
    // Of two frames in one refresh, only the second is ever seen.
    cancelAnimationFrame(tally.counting);
    tally.counting = requestAnimationFrame(() => tally.frames++);
    if (!wait.answered) return;
    wait.answered = false;
    requestAnimationFrame(() => wait.finish.pop()?.(performance.now() - wait.liftedAt));
  });

  const probe = {
    delay: Promise.resolve(0),
    expect(request: string) {
      Object.assign(wait, { request, liftedAt: 0, answered: false });
      probe.delay = new Promise((resolve, reject) => {
        wait.finish.push(resolve);
        setTimeout(() => reject(new Error(`no frame followed "${request}"`)), 20_000);
      });
    },
    reset() {
      Object.assign(tally, { since: performance.now(), frames: 0, longestTask: 0 });
    },
    read() {
      const framesASecond = (1000 * tally.frames) / (performance.now() - tally.since);
      return { longestTask: tally.longestTask, framesASecond };
    },
  };
  Object.assign(app, { probe });
}
