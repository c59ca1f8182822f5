// A program written against the first release, which reads, builds and copies rules and boards.

import { readPattern, runPattern, writePattern } from 'petri-life';

/** @typedef {import('petri-life').Pattern} Pattern */

/** @type {import('petri-life').Reading} */
const { pattern } = readPattern('x = 3, y = 3, rule = B36/S23:T8+1,6\nbo$2bo$3o!');

/** @param {Pattern} start */
async function print(start) {
  const later = await runPattern(start, 40);
  const sameParts = later.rule === start.rule && later.topology === start.topology;
  console.log(sameParts, JSON.stringify(writePattern(later, 'rle')));
}

const { notation, neighbourhood, states, birth, survival } = pattern.rule;
console.log(Object.keys(pattern.rule).join(), notation, neighbourhood, states);
console.log(birth[7], survival[1], pattern.topology.wraps, JSON.stringify(pattern.topology));
console.log(JSON.stringify(readPattern('x = 1, y = 1\no!').pattern.topology));

await print(structuredClone(pattern));
await print({ ...pattern, rule: { notation, neighbourhood, states, birth, survival } });
await print({ ...pattern, rule: { ...pattern.rule, notation: 'B36/S36', survival: birth } });
await print({ ...pattern, topology: { ...pattern.topology, wraps: false, shiftX: 0 } });
await print({ ...pattern, topology: { width: 7, height: 9, wraps: true, shiftX: 0, shiftY: 2 } });
await print({ ...pattern, topology: { width: 0, height: 5, wraps: true, shiftX: 0, shiftY: 0 } });
await print({ ...pattern, topology: { width: 0, height: 0, wraps: true, shiftX: 0, shiftY: 0 } });
await runPattern(pattern, 1, { engine: 'hashlife' }).catch((error) => console.log(error.message));
