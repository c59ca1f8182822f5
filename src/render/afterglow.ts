import { ALIVE } from '../core/cells/cell.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { SampleRegion, Samples } from '../engines/engine.ts';
import { blend, type Colour, type Palette } from './palette.ts';
import { toningFor } from './tones.ts';

export interface GlowOptions {
  /** Newborn cells have a colour of their own, which fades into that of live cells. */
  readonly age: boolean;
  /** Cells fade where they died. */
  readonly trails: boolean;
}

/** Samples whose values are places in `colours`. */
export interface Tinted {
  readonly samples: Samples;
  readonly colours: readonly Colour[];
}

/** How many generations youth and a trail last. */
const YOUTH = 12;
const TRAIL = 32;
const FRESHEST_TRAIL = 0.4;

/** Frames more generations apart than this say nothing about each other. */
const LONGEST_GAP = 256n;

/** Also stands for a sample whose past nobody saw. */
const LONG_AGO = 255;

interface Memory extends Samples {
  readonly generation: bigint;
  /** For each sample, how many painted generations it has had its value. */
  readonly ages: Uint8Array;
}

/** Remembers what the screen showed, so its cost follows the screen and it suits any engine. */
export class Afterglow {
  private last?: Memory;

  constructor(private readonly options: GlowOptions) {}

  tint(samples: Samples, generation: bigint, rule: Rule, palette: Palette): Tinted {
    const { values, ages } = this.remember(samples, generation);
    const toning = toningFor(samples, rule, palette);
    const [firstYoung, firstTrail] = [toning.colours.length, toning.colours.length + YOUTH];
    const youth = this.options.age ? YOUTH : 0;
    const trail = this.options.trails ? TRAIL : 0;

    const tinted = new Uint8Array(values.length);
    for (let at = 0; at < tinted.length; at++) {
      const [value, age] = [values[at]!, ages[at]!];
      if (value === 0) tinted[at] = age < trail ? firstTrail + age : 0;
      else if (age < youth && (value === ALIVE || samples.level > 0)) tinted[at] = firstYoung + age;
      else tinted[at] = toning.toneOf(value);
    }
    const colours = [
      ...toning.colours,
      ...ramp(YOUTH, (part) => blend(palette.newborn, palette.alive, Math.sqrt(part))),
      ...ramp(TRAIL, (part) =>
        blend(palette.dead, palette.trail, FRESHEST_TRAIL * (1 - part) ** 2),
      ),
    ];
    return { samples: { ...samples, values: tinted }, colours };
  }

  /** Ages count from the samples that were last remembered. */
  remember(samples: Samples, generation: bigint): Memory {
    const values = samples.values.slice(0, samples.columns * samples.rows);
    const ages = new Uint8Array(values.length).fill(LONG_AGO);
    const { last } = this;
    if (
      last?.level === samples.level &&
      generation >= last.generation &&
      generation <= last.generation + LONGEST_GAP
    ) {
      const passed = generation > last.generation ? 1 : 0;
      eachSharedRow(samples, last, (start, lastStart, length) => {
        for (let at = start, was = lastStart; at < start + length; at++, was++) {
          if (values[at] === last.values[was]) {
            ages[at] = Math.min(last.ages[was]! + passed, LONG_AGO);
          } else if (passed || values[at]) {
            // A cell that was erased did not die, so it leaves no trail.
            ages[at] = 0;
          }
        }
      });
    }
    return (this.last = { ...samples, values, ages, generation });
  }
}

function ramp(steps: number, colourAt: (part: number) => Colour): Colour[] {
  return Array.from({ length: steps }, (_, step) => colourAt(step / steps));
}

/** Visits what two regions of one level both cover, as places in the values of each. */
function eachSharedRow(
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
