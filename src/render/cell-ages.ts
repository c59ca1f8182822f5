import type { SampleRegion, Samples } from '../engines/engine.ts';

/** Frames more generations apart than this say nothing about each other. */
const LONGEST_GAP = 256n;

/** Also stands for a sample whose past nobody saw. */
const LONG_AGO = 255;

const OLDER = Uint8Array.from({ length: 256 }, (_, age) => Math.min(age + 1, LONG_AGO));

interface Row {
  readonly values: Uint8Array;
  readonly ages: Uint8Array;
}

interface Memory extends Samples {
  readonly generation: bigint;
  readonly ages: Uint8Array;
}

/** Remembers what the screen showed, so its cost follows the screen and it suits any engine. */
export class CellAges {
  private last?: Memory;

  /** For each sample, how many painted generations it has had its value. */
  update(samples: Samples, generation: bigint): Uint8Array {
    const values = samples.values.slice(0, samples.columns * samples.rows);
    const ages = new Uint8Array(values.length).fill(LONG_AGO);
    const { last } = this;
    if (
      last?.level === samples.level &&
      generation >= last.generation &&
      generation <= last.generation + LONGEST_GAP
    ) {
      const carry = generation > last.generation ? ageRow : keepRow;
      eachSharedRow(samples, last, (start, lastStart, length) => {
        const [end, lastEnd] = [start + length, lastStart + length];
        const before = {
          values: last.values.subarray(lastStart, lastEnd),
          ages: last.ages.subarray(lastStart, lastEnd),
        };
        if (length > 0) {
          carry(before, { values: values.subarray(start, end), ages: ages.subarray(start, end) });
        }
      });
    }
    this.last = { ...samples, values, ages, generation };
    return ages;
  }
}

/** A generation has passed. In a soup no branch can be foreseen, so this has none. */
function ageRow({ values: valuesBefore, ages: agesBefore }: Row, { values, ages }: Row): void {
  for (let at = 0; at < values.length; at++) {
    const unchanged = ((values[at]! ^ valuesBefore[at]!) - 1) >> 8;
    ages[at] = OLDER[agesBefore[at]!]! & unchanged;
  }
}

/** None has. A cell that was erased did not die, so it leaves no trail. */
function keepRow({ values: valuesBefore, ages: agesBefore }: Row, { values, ages }: Row): void {
  for (let at = 0; at < values.length; at++) {
    if (values[at] === valuesBefore[at]) ages[at] = agesBefore[at]!;
    else if (values[at]) ages[at] = 0;
  }
}

/** Visits what two regions of one level both cover, as places in the values of each. */
export function eachSharedRow(
  now: SampleRegion,
  before: SampleRegion,
  visit: (start: number, startBefore: number, length: number) => void,
): void {
  const level = BigInt(now.level);
  const [dx, dy] = [Number((now.x - before.x) >> level), Number((now.y - before.y) >> level)];
  const left = Math.max(-dx, 0);
  const length = Math.min(now.columns, before.columns - dx) - left;
  for (let row = Math.max(-dy, 0); row < Math.min(now.rows, before.rows - dy); row++) {
    visit(row * now.columns + left, (row + dy) * before.columns + left + dx, length);
  }
}
