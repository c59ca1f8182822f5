import { signal, type ReadonlySignal } from '@preact/signals-core';
import { localDay, type Day } from '../../../puzzle/days.ts';

/** A timer set for midnight would miss a change of clock or time zone, and a phone's sleep. */
const CHECK_MS = 20_000;

const day = signal(localDay(new Date()));

/** The device's date, which follows midnight. */
export const today: ReadonlySignal<Day> = day;

export function checkToday(): Day {
  return (day.value = localDay(new Date()));
}

setInterval(checkToday, CHECK_MS);
document.addEventListener('visibilitychange', checkToday);
