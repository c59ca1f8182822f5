import type { Point } from '../src/core/cells/cell.ts';
import type { App } from '../src/ui/shared/app.ts';

/** Runs inside the page, so it can use nothing else of this file. It leaves `app.probe`. */
export function installProbe(app: App): void {
  const { bridge } = app.board;
  const tally = { since: 0, frames: 0, longestTask: 0, counting: 0 };
  const wait = { request: '', liftedAt: 0, answered: false, finish: Array<(ms: number) => void>() };
  const overlay = ['petri-app', 'petri-board', 'petri-overlay'].reduce<ParentNode>((root, name) => {
    const element = root.querySelector(name)!;
    return element.shadowRoot ?? element;
  }, document);
  let tap: { at: Point; seen?: number; shownMs?: number } | undefined;

  /** For use within a refresh: the time from the lift until the page has done its drawing. */
  const whenDrawn = {
    tell(take: (ms: number) => void) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => take(performance.now() - wait.liftedAt);
      port2.postMessage(null);
    },
  };

  // The browser reports only tasks of over 50 ms, so 0 means that there was none.
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      if (startTime >= tally.since) tally.longestTask = Math.max(tally.longestTask, duration);
    }
  }).observe({ type: 'longtask' });

  // A delay runs from the first finger's lift, through the request that it causes, to the
  // display refresh that shows the first frame painted after that request. A tap is seen sooner if
  // the page marks the cell under the finger, and that frame bears the mark out.
  addEventListener(
    'pointerup',
    ({ clientX: x, clientY: y }) => {
      wait.liftedAt ||= performance.now();
      requestAnimationFrame(() => {
        const mark = overlay.querySelector('.tapped')?.getBoundingClientRect();
        // A bead is a little smaller than its cell, and the finger may be in the gap.
        const isThere =
          mark &&
          Math.abs(x - mark.x - mark.width / 2) < 0.6 * mark.width &&
          Math.abs(y - mark.y - mark.height / 2) < 0.6 * mark.height;
        if (isThere) whenDrawn.tell((ms) => tap && (tap.shownMs = ms));
      });
    },
    true,
  );
  const call = bridge.call.bind(bridge);
  for (const method of ['call', 'tell'] as const) {
    bridge[method] = new Proxy(bridge[method], {
      apply(send, self, parameters) {
        if (!wait.liftedAt || parameters[0] !== wait.request) {
          return Reflect.apply(send, self, parameters);
        }
        tap = wait.request === 'apply' ? { ...parameters[1] } : undefined;
        wait.request = '';
        return Reflect.apply(call, self, parameters).then(() => (wait.answered = true));
      },
    });
  }
  bridge.on('frame', ({ cells }) => {
    // Of two frames in one refresh, only the second is ever seen.
    cancelAnimationFrame(tally.counting);
    tally.counting = requestAnimationFrame(() => tally.frames++);
    if (!wait.answered) return;
    wait.answered = false;
    if (tap && cells) {
      const at = Number(tap.at.y - cells.y) * cells.columns + Number(tap.at.x - cells.x);
      if (cells.states[at] === tap.seen) tap = undefined;
    }
    requestAnimationFrame(() => whenDrawn.tell((ms) => wait.finish.pop()?.(ms)));
  });

  const probe = {
    delay: Promise.resolve({ seen: 0, painted: 0 }),
    expect(request: string) {
      Object.assign(wait, { request, liftedAt: 0, answered: false });
      probe.delay = new Promise((resolve, reject) => {
        wait.finish.push((painted) => resolve({ seen: tap?.shownMs ?? painted, painted }));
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
