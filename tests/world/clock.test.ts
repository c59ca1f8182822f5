import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from '../../src/world/clock.ts';
import { speedUpAt } from '../../src/world/pace.ts';

function runningClock(speed) {
  const time = { now: 0 };
  const clock = new Clock(() => time.now);
  if (speed) clock.speed = speed;
  clock.start();
  return { clock, time };
}

test.each([30, 60, 90, 120, 144, 240])('it gives 15 a second when asked at %i Hz', (hertz) => {
  const { clock, time } = runningClock();
  let generations = 0;
  for (let frame = 1; frame <= 10 * hertz; frame++) {
    time.now = (frame * 1000) / hertz;
    generations += clock.take();
  }
  expect(generations).toBeOneOf([149, 150]);
});

test('it never exceeds its speed, however unevenly it is asked', () => {
  const waits = fc.array(fc.oneof(fc.nat(40), fc.nat(5000)));
  fc.assert(
    fc.property(fc.constantFrom(1, 15, 60, 1000), waits, (speed, waits) => {
      const { clock, time } = runningClock(speed);
      let generations = 0;
      for (const wait of waits) {
        time.now += wait;
        generations += clock.take();
        expect(generations).toBeLessThanOrEqual((speed * time.now) / 1000 + 1e-6);
      }
    }),
  );
});

test('an hour in a hidden tab is not made up', () => {
  const { clock, time } = runningClock();
  time.now = 3_600_000;
  expect([clock.take(), clock.take()]).toEqual([1, 0]);
});

test.each([1, 15, 250, 1000])('sleeping as long as it says keeps a speed of %i', (speed) => {
  const { clock, time } = runningClock(speed);
  let generations = 0;
  while (time.now < 10_000) {
    time.now += Math.ceil(clock.idleFor()) + 2;
    generations += clock.take();
  }
  expect(generations / (time.now / 1000) / speed).toBeCloseTo(1, 1);
});

test('a stopped clock never asks to be woken', () => {
  const { clock } = runningClock(Infinity);
  expect(clock.idleFor()).toBe(0);
  clock.stop();
  expect([clock.idleFor(), clock.take()]).toEqual([Infinity, 0]);
});

test.each([16, 5, 1, 0.013, 2 ** -40])(
  'following the zoom, light keeps its pace at %d px',
  (scale) => {
    const { clock, time } = runningClock();
    Object.assign(clock, { followsZoom: true, speedUp: speedUpAt(scale) });
    const batches = [];
    while (time.now < 10_000) {
      time.now += Math.ceil(clock.idleFor());
      batches.push(clock.take());
    }
    const pixelsASecond = (batches.reduce((sum, batch) => sum + batch) * scale) / (time.now / 1000);
    expect(Math.abs(Math.log2(pixelsASecond / (15 * 16)))).toBeLessThan(0.27);
    expect(batches.filter((batch) => batch && Math.log2(batch) % 1)).toEqual([]);
  },
);

test('close up, the speed is the one that was set', () => {
  expect([16, 24, 160].map(speedUpAt)).toEqual([1, 1, 1]);
});
