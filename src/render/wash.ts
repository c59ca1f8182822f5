import type { SampleRegion } from '../engines/engine.ts';

/** How many generations a change takes to cool. */
const COOLING = 72;

/** From 0 to 255, by the age of the last change. It falls quickly at first, and then lingers. */
export const HEAT = Uint8Array.from({ length: 256 }, (_, age) => {
  const left = Math.max(1 - age / COOLING, 0);
  return 255 * (0.55 * left ** 1.3 + 0.45 * left ** 9);
});

/** How lately there was a change at or about each sample, from 0 to 255. */
export function heatOf(ages: Uint8Array, { columns }: SampleRegion): Uint8Array {
  const heat = new Uint8Array(ages.length);
  for (let at = 0; at < heat.length; at++) heat[at] = HEAT[ages[at]!]!;
  return [1, columns, 1, columns].reduce(blurred, heat);
}

/** Mixes each value with those `step` before and after it. What wraps about a row's end is in the margin. */
function blurred(values: Uint8Array, step: number): Uint8Array<ArrayBuffer> {
  const mixed = values.slice();
  for (let at = step; at < values.length - step; at++) {
    mixed[at] = (values[at - step]! + 2 * values[at]! + values[at + step]! + 2) >> 2;
  }
  return mixed;
}
