import { ALIVE, DEAD } from '../core/cells/cell.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { Samples } from '../engines/engine.ts';
import { CellAges } from './cell-ages.ts';
import { Easing } from './easing.ts';
import { addHalo, exposureOf } from './exposure.ts';
import { along, HUES, type Hues } from './hues.ts';
import type { Look } from './looks.ts';
import type { Tinted } from './tinted.ts';
import { blend, PALETTES, type Colour, type Palette, type Theme } from './palette.ts';
import { hasOwnColours, tonesOf, toningFor } from './tones.ts';
import { HEAT, heatOf } from './wash.ts';

export interface GlowOptions extends Look {
  /** Close up, slow births and deaths are seen to happen. */
  readonly eased?: boolean;
}

/** How many generations youth and a trail last. */
const YOUTH = 12;
const TRAIL = 32;
const FRESHEST_TRAIL = 0.4;

/** A wash has a tone for every four steps of heat. */
const WASH_SHIFT = 2;
const WASH_TONES = 256 >> WASH_SHIFT;
const WASH_LOST_WHEN_SPARSE = 0.6;

/** With more samples than this, each is too small for a blur to be worth its time. */
const MOST_BLURRED = 150_000;

/** How near a halo comes to the colour of life, about samples of 1 pixel. At 3 it is gone. */
const STRONGEST_HALO = 0.72;
const HALO_UP_TO = 3;

/** Gives samples the tones of a look. It keeps what it needs of earlier frames. */
export class Afterglow {
  private ages = new CellAges();
  private easing = new Easing();

  constructor(private readonly options: GlowOptions) {}

  /** @param sampleSize is in CSS pixels. */
  tint(samples: Samples, generation: bigint, rule: Rule, theme: Theme, sampleSize: number): Tinted {
    const { options } = this;
    // Where colours say what the states are, a look must not paint over them.
    const ownColours = hasOwnColours(rule);
    const hues = options.hues && !ownColours ? HUES[options.hues]?.[theme] : undefined;
    const palette = { ...PALETTES[theme], ...(hues && { alive: hues.ages.at(-1)! }) };
    const toning = toningFor(samples, rule, palette);
    const colours = [...toning.colours];
    const tonesFor = (more: Colour[]): Uint8Array =>
      Uint8Array.from(more, (colour) => colours.push(colour) - 1);

    const exposure = sampleSize < HALO_UP_TO ? exposureOf(samples) : undefined;
    const tones = tonesOf(samples, toning, exposure?.gain);

    const ages = ownColours || samples.states ? undefined : this.remember(samples, generation);
    const byAge = { living: new Uint8Array(256), dead: new Uint8Array(256) };
    let wash: Uint8Array | undefined;
    if (ages && options.age) byAge.living.set(tonesFor(youthColours(palette, hues)));
    if (ages && options.trails && hues) {
      // Lone dots, such as a banner's, would be lost in their own trails.
      const strength = 1 - WASH_LOST_WHEN_SPARSE * (exposure?.sparseness ?? 0);
      const washTones = tonesFor(washColours(palette, hues, strength)).fill(0, 0, 1);
      const inTones = (heat: Uint8Array): Uint8Array => toneHeat(heat, washTones);
      if (tones.length <= MOST_BLURRED) wash = inTones(heatOf(ages, samples));
      else byAge.dead.set(inTones(HEAT));
    } else if (ages && options.trails) {
      byAge.dead.set(tonesFor(trailColours(palette)));
    }
    if (ages) retoneByAge(tones, samples, ages, byAge);

    const flat = wash ? laidOver(wash, tones) : tones;
    if (exposure?.sparseness && !ownColours) {
      const smallness = (HALO_UP_TO - sampleSize) / (HALO_UP_TO - 1);
      const strength = STRONGEST_HALO * exposure.sparseness * smallness;
      const lit = hues ? hues.ages[3]! : colours[toning.toneOf(samples.level ? 255 : ALIVE)]!;
      addHalo(samples, flat, colours.push(blend(palette.dead, lit, strength)) - 1);
    }
    return {
      samples: { ...samples, values: flat },
      colours,
      newbornTone: byAge.living[0],
      wash,
      beadsAt: (timing) =>
        options.eased
          ? this.easing.layersAt(timing, samples, tones, generation)
          : [{ tones, size: 1 }],
    };
  }

  /** Ages count from the samples that were last remembered. A look without them keeps none. */
  remember(samples: Samples, generation: bigint): Uint8Array | undefined {
    const { age, trails } = this.options;
    return age || trails ? this.ages.update(samples, generation) : undefined;
  }

  /** Shows every cell at its full size: one that the user has drawn must not be seen to be born. */
  endEasing(): void {
    this.easing = new Easing();
  }

  /** Another world is shown, whose cells have nothing to do with the last one's. */
  forget(): void {
    this.ages = new CellAges();
    this.endEasing();
  }
}

/** Gives live and dead samples the tone of their age, where that is not 0. It is all look-ups, for speed. */
function retoneByAge(
  tones: Uint8Array,
  { values, level }: Samples,
  ages: Uint8Array,
  { living, dead }: Record<'living' | 'dead', Uint8Array>,
): void {
  // A third part stays empty, for cells that are dying.
  const table = new Uint8Array(3 * 256);
  table.set(dead);
  table.set(living, 256);
  const partOf = Uint16Array.from({ length: 256 }, (_, value) => {
    if (value === DEAD) return 0;
    return level > 0 || value === ALIVE ? 256 : 512;
  });
  for (let at = 0; at < tones.length; at++) {
    const tone = table[partOf[values[at]!]! | ages[at]!]!;
    const unlessReplaced = (tone - 1) >> 8;
    tones[at] = tone | (tones[at]! & unlessReplaced);
  }
}

function toneHeat(heat: Uint8Array, washTones: Uint8Array): Uint8Array {
  const tones = new Uint8Array(heat.length);
  for (let at = 0; at < tones.length; at++) tones[at] = washTones[heat[at]! >> WASH_SHIFT]!;
  return tones;
}

function laidOver(wash: Uint8Array, tones: Uint8Array): Uint8Array {
  const both = new Uint8Array(tones.length);
  for (let at = 0; at < both.length; at++) both[at] = tones[at] || wash[at]!;
  return both;
}

function youthColours({ newborn, alive }: Palette, hues?: Hues): Colour[] {
  return ramp(YOUTH, (part) => along(hues?.ages ?? [newborn, alive], Math.sqrt(part)));
}

function trailColours({ dead, trail }: Palette): Colour[] {
  return ramp(TRAIL, (part) => blend(dead, trail, FRESHEST_TRAIL * (1 - part) ** 2));
}

function washColours({ dead }: Palette, { wash }: Hues, strength: number): Colour[] {
  return ramp(WASH_TONES, (part) => blend(dead, along([dead, ...wash], part), strength));
}

function ramp(steps: number, colourAt: (part: number) => Colour): Colour[] {
  return Array.from({ length: steps }, (_, step) => colourAt(step / steps));
}
