import type { Day } from '../../../puzzle/days.ts';
import { SITE } from '../rooms/server.ts';

export function linkToPuzzle(day: Day): string {
  return `${SITE}?puzzle=${day}`;
}
