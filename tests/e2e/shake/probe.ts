// Runs in the page, so it can use nothing from outside its own body.

/** Gives the page a `probe`: what is on the screen, what is under way, and what has gone wrong. */
export function installProbe(app) {
  const [requests, errands] = [new Set(), new Set()];
  const track = (pending, owner, name) => {
    const original = owner[name];
    owner[name] = function (...parameters) {
      const promise = original.apply(this, parameters);
      pending.add(promise);
      return promise.finally(() => pending.delete(promise));
    };
  };
  track(requests, app.board.bridge, 'call');
  track(requests, window, 'fetch');
  track(requests, Response.prototype, 'json');
  // These may first load their code, or ask another worker.
  track(errands, app.notices, 'attempt');
  track(errands, Object.getPrototypeOf(app.board.bridge), 'call');

  let trail = [];
  const note = (text) => (trail = [...trail.slice(-39), text]);
  const nameOf = (control) =>
    (control.ariaLabel ?? control.textContent.trim().replace(/\s+/g, ' ')).slice(0, 40);
  const noteClick = (event) => {
    const button = event.composedPath().find(({ localName }) => localName === 'button');
    if (button) note(`pressed ${nameOf(button)}`);
  };
  addEventListener('click', noteClick, true);
  app.board.bridge.on('switched', () => note('another world'));
  app.board.bridge.call = new Proxy(app.board.bridge.call, {
    apply(call, bridge, [request, ...parameters]) {
      if (request === 'apply') note(parameters[0].type);
      return call.call(bridge, request, ...parameters);
    },
  });

  const problems = new Set();
  const hear = (notices) =>
    notices.forEach(({ tone, text }) => tone === 'error' && problems.add(text));
  hear(app.notices.shown.value);
  app.notices.shown.subscribe(hear);

  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : [each],
    );

  function visible(selector) {
    const all = within(document);
    const sheet = all.find((each) => each.matches('dialog[open]'));
    return (sheet ? within(sheet) : all).filter(
      (each) => each.matches(selector) && each.checkVisibility() && !each.disabled,
    );
  }

  window.probe = {
    /** Scrolls to the control that is `share` of the way through those that match. */
    reach(selector, share) {
      const controls = visible(selector);
      const control = controls[Math.floor(share * controls.length)];
      if (!control) return undefined;
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      if (control.select) control.select();
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x, y, width, height, name: nameOf(control) };
    },

    /** The latest presses, commands and changes of world. */
    trail: () => trail,

    /** Each complaint that the app has made since this was last asked. */
    takeProblems() {
      const shown = visible('[role=alert]').map((alert) => alert.textContent.trim());
      const all = [...problems, ...shown];
      problems.clear();
      return all;
    },

    /** Waits until all that earlier moves began has landed. */
    async calm() {
      do {
        await Promise.allSettled(requests);
        await new Promise((resolve) => setTimeout(resolve));
      } while (requests.size > 0);
    },

    /** Also waits for what may yet change the world. A search or a census need never end. */
    async finishErrands() {
      const patience = new Promise((resolve) => setTimeout(resolve, 3000));
      const finish = async () => {
        await Promise.allSettled(errands);
        await new Promise(requestAnimationFrame);
        return errands.size === 0;
      };
      while (!(await Promise.race([finish(), patience.then(() => true)])));
    },
  };
}
