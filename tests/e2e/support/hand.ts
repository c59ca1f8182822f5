import { setTimeout as sleep } from 'node:timers/promises';

/** Real touches, through the DevTools protocol. Fingers have names, and places as `[x, y]`. */
export class Hand {
  places = new Map();
  /** Each event says when it happened, so what a gesture means never depends on the machine. */
  clock = 0;

  static async over(page) {
    return Object.assign(new Hand(), { cdp: await page.context().newCDPSession(page) });
  }

  async down(fingers) {
    if (this.places.size === 0) await this.catchUp();
    for (const [name, place] of Object.entries(fingers)) {
      this.places.set(name, place);
      await this.send('touchStart', this.places);
    }
  }

  async move(fingers, steps = 1) {
    const from = new Map(this.places);
    for (let step = 1; step <= steps; step++) {
      for (const [name, [x, y]] of Object.entries(fingers)) {
        const [fromX, fromY] = from.get(name);
        const part = step / steps;
        this.places.set(name, [fromX + (x - fromX) * part, fromY + (y - fromY) * part]);
      }
      await this.send('touchMove', this.places);
    }
  }

  /** Lifts the named fingers, or all of them. */
  async up(...names) {
    for (const name of names.length ? names : [...this.places.keys()]) {
      await this.send('touchEnd', new Map([[name, this.places.get(name)]]));
      this.places.delete(name);
    }
  }

  async cancel() {
    this.places.clear();
    await this.send('touchCancel', this.places);
  }

  rest(ms) {
    this.clock += ms;
  }

  /** Chromium scrolls to where a finger is by its own clock, so a swipe ahead of it falls short. */
  async catchUp() {
    if (this.clock > Date.now()) await sleep(this.clock - Date.now());
    this.clock = Math.max(this.clock, Date.now());
  }

  async tap(place) {
    await this.down({ a: place });
    await this.up();
  }

  /** Taps each place in turn, `gap` ms apart by the events' clock however slow the machine is. */
  async taps(places, gap, between = () => sleep(gap)) {
    await this.tap(places[0]);
    for (const place of places.slice(1)) {
      await between();
      this.rest(gap);
      await this.send('touchStart', new Map([['a', place]]));
      await this.send('touchEnd', new Map([['a', place]]));
    }
  }

  /** A drag that comes to rest before it lifts. */
  async drag(from, to, steps = 4) {
    await this.down({ a: from });
    await this.move({ a: to }, steps);
    this.rest(300);
    await this.up();
  }

  /** Puts two fingers either side of `middle`, spreads and twists them, and leaves them down. */
  async pinch(middle, { spread = 1, degrees = 0, radius = 50, steps = 6 }) {
    await this.down(pair(middle, radius, 0));
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      await this.move(pair(middle, radius * spread ** part, degrees * part));
    }
  }

  async send(type, places) {
    this.clock += 8;
    const touchPoints = [...places].map(([name, [x, y]]) => ({
      id: name.charCodeAt(0) - 97,
      x,
      y,
    }));
    await this.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: this.clock / 1000,
    });
  }
}

export function pair([x, y], radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  const [dx, dy] = [radius * Math.cos(angle), radius * Math.sin(angle)];
  return { a: [x - dx, y - dy], b: [x + dx, y + dy] };
}
