// Days of the calendar. They are counted as if in UTC, where each has 24 hours.

/** As `2027-01-31`, so that days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

export function isDay(text: string): boolean {
  return /^[1-8]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** The date on the device's own calendar. */
export function localDay(now: Date): Day {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The days of the month that `day` is in. */
export function monthOf(day: Day): Day[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, at) => addDays(`${month}01`, at)).filter((each) =>
    each.startsWith(month),
  );
}

function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
