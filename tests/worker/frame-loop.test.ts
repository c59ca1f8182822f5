import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { LimitError } from '../../src/core/errors.ts';
import { Afterglow } from '../../src/render/afterglow.ts';
import { regionFor } from '../../src/render/viewport.ts';
import { FrameLoop } from '../../src/worker/frame-loop.ts';
import { picture } from '../support/picture.ts';
import { at, toggle, worldOf } from '../support/worlds.ts';

const SCREEN = { view: DEFAULT_VIEW, width: 390, height: 844, pixelRatio: 1, theme: 'light' };
const AT_REST = { ...SCREEN, moving: false };
const MOVING = { ...SCREEN, moving: true };

const wait = (ms) => vi.advanceTimersByTime(ms);

/** Its messages keep to the fake clock, and count among the timers. */
class TimedChannel {
  port1 = {};
  port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('MessageChannel', TimedChannel);
});
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

/** A blinker that has had its first frame. The "bitmap" of a frame says what was painted. */
function showing({ acknowledges = true, viewport = AT_REST } = {}) {
  const events = [];
  const painter = {
    paint: (world, { view }) => ({ bitmap: world.status(), paintedFor: view, blocky: false }),
  };
  const loop = new FrameLoop(painter, (name, value) => {
    events.push({ name, value, at: performance.now() });
    if (name === 'frame' && acknowledges) setTimeout(() => loop.frameShown());
  });
  const world = worldOf({ cells: picture`ooo` });
  loop.show(world);
  loop.look(viewport);
  wait(100);
  const sent = (name) => events.filter((event) => event.name === name);
  return {
    loop,
    painter,
    world,
    events,
    sent,
    painted: () => sent('frame').map(({ value }) => value.bitmap),
    play(speed) {
      world.apply({ type: 'speed', speed });
      world.apply({ type: 'play' });
      events.length = 0;
    },
  };
}

const gapsBetween = (events) => events.slice(1).map(({ at }, index) => at - events[index].at);

describe('at rest', () => {
  test('a world is painted once, and then no timer is set', () => {
    const { painted } = showing();
    expect([painted().length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test('no timer is left after a pause', () => {
    const { world, play } = showing();
    play(15);
    wait(500);
    expect(vi.getTimerCount()).toBeGreaterThan(0);
    world.apply({ type: 'pause' });
    wait(20);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('cells that are easing get frames until they are done, and then no timer is left', () => {
    const { world, painter, painted } = showing();
    const { paint } = painter;
    painter.paint = (...given) => ({ ...paint(...given), easing: painted().length < 4 });
    world.apply({ type: 'step' });
    wait(500);
    expect([painted().length, vi.getTimerCount()]).toEqual([5, 0]);
  });

  test('an edit ends an easing, so a drawn cell is not seen to be born', () => {
    const { loop, world, painter, painted } = showing();
    painter.paint = (_, viewport, afterglow) => {
      const samples = world.sample(regionFor(viewport, world.topology));
      const tinted = afterglow.tint(samples, world.generation, world.rule, 'light', 24);
      const { length } = tinted.beadsAt({ now: performance.now(), frameMs: 0 });
      return { bitmap: length > 1 ? 'easing' : 'at rest', easing: length > 1 };
    };
    loop.restyle({ afterglow: new Afterglow({ eased: true }) });
    wait(500);
    world.apply({ type: 'step' });
    wait(50);
    expect(painted().at(-1)).toBe('easing');
    world.apply(toggle(4, 4));
    wait(20);
    expect(painted().at(-1)).toBe('at rest');
  });

  test('an edit is painted; a new speed is only reported', () => {
    const { world, painted, sent } = showing();
    world.apply({ type: 'speed', speed: 2 });
    wait(100);
    expect([painted().length, sent('status').at(-1).value.speed]).toEqual([1, 2]);
    world.apply(toggle(9, 9));
    wait(100);
    expect(painted().map(({ population }) => population)).toEqual([3n, 4n]);
  });
});

describe('pacing', () => {
  test('a slow world has every generation painted, once', () => {
    const { play, painted } = showing();
    play(4);
    wait(1100);
    expect(painted().map(({ generation }) => generation)).toEqual([1n, 2n, 3n, 4n]);
  });

  test('a fast world keeps its speed, and is painted no oftener than a display refreshes', () => {
    const { world, play, sent } = showing();
    play(1000);
    wait(1000);
    expect(Number(world.generation)).toBeGreaterThan(980);
    expect(sent('frame').length).toBeGreaterThan(50);
    expect(Math.min(...gapsBetween(sent('frame')))).toBeGreaterThanOrEqual(15);
  });

  test.each([
    ['at rest', AT_REST, 50],
    ['moving', MOVING, 250],
  ])('with the view %s, counters change slowly enough to read', (_, viewport, gap) => {
    const { play, sent } = showing({ viewport });
    play(1000);
    wait(1000);
    const gaps = gapsBetween(sent('status'));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(gap);
    expect(Math.max(...gaps)).toBeLessThan(2 * gap);
  });

  test('while the view moves, the world rests between slices', () => {
    const { world, play } = showing({ viewport: MOVING });
    const work = vi.spyOn(world, 'work');
    play(1000);
    wait(1000);
    expect(work).toHaveBeenCalledTimes(50);
  });
});

describe('one frame in flight', () => {
  test('the world runs on unpainted until the page has shown the last frame', () => {
    const { loop, play, painted } = showing({ acknowledges: false });
    play(4);
    wait(1100);
    expect(painted()).toEqual([]);
    loop.frameShown();
    wait(1000);
    expect(painted().map(({ generation }) => generation)).toEqual([4n]);
  });

  test('of the views that came meanwhile, only the last is painted', () => {
    const { loop, sent } = showing({ acknowledges: false });
    for (const x of [1, 2, 3]) {
      loop.look({ ...MOVING, view: { ...DEFAULT_VIEW, origin: at(x, 0) } });
      wait(20);
    }
    loop.frameShown();
    wait(20);
    expect(sent('frame').map(({ value }) => value.paintedFor.origin.x)).toEqual([0n, 3n]);
  });
});

test('a hidden world neither runs nor is painted, and does not make up the time', () => {
  const { loop, world, play, painted } = showing();
  play(4);
  loop.setVisible(false);
  loop.look(AT_REST);
  wait(60_000);
  expect([world.generation, painted(), vi.getTimerCount()]).toEqual([0n, [], 0]);
  loop.setVisible(true);
  wait(100);
  expect(painted().at(-1).generation).toBe(1n);
});

describe('switching worlds', () => {
  test('the page hears of the switch, then gets the new status and frame', () => {
    const { loop, events, painted } = showing();
    events.length = 0;
    loop.show(worldOf({ cells: picture`o` }));
    wait(100);
    const names = events.map(({ name }) => name).filter((name) => name !== 'origin');
    expect(names).toEqual(['switched', 'status', 'frame']);
    expect(painted()[0].population).toBe(1n);
  });

  test('the world before is told, and is neither run nor listened to', () => {
    const { loop, world, play, events } = showing();
    const leave = vi.spyOn(world, 'leave');
    play(1000);
    loop.show(worldOf());
    wait(100);
    events.length = 0;
    world.apply(toggle(9, 9));
    wait(2000);
    expect(leave).toHaveBeenCalledOnce();
    expect([world.generation, events]).toEqual([0n, []]);
  });
});

describe('a world that cannot go on', () => {
  /** As a world does that runs out of memory. */
  function stoppedBy(error) {
    const shown = showing();
    vi.spyOn(shown.world, 'work').mockImplementation(() => {
      shown.world.apply({ type: 'pause' });
      throw error;
    });
    shown.play(15);
    wait(1000);
    return shown;
  }

  test('gives one warning that names the cause, and rests', () => {
    const { sent } = stoppedBy(new LimitError('it is too large'));
    expect(sent('warning').map(({ value }) => value)).toEqual([
      { cause: 'stopped', text: expect.stringContaining('it is too large') },
    ]);
    expect([sent('ended'), vi.getTimerCount()]).toEqual([[], 0]);
  });

  test.each([
    ['an edit', ({ world }) => world.apply(toggle(9, 9))],
    ['another world', ({ loop }) => loop.show(worldOf())],
  ])('%s ends the warning', (_, change) => {
    const shown = stoppedBy(new LimitError('it is too large'));
    change(shown);
    expect(shown.sent('ended').map(({ value }) => value)).toEqual(['stopped']);
  });

  test('a fault in the program is not passed off as a limit', () => {
    expect(() => stoppedBy(new TypeError('a fault'))).toThrow('a fault');
  });
});
