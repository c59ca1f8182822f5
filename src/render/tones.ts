import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import { stateColour, type Rule } from '../core/rules/rule.ts';
import type { Samples } from '../engines/engine.ts';
import { appearanceOfSample, blend, type Colour, type Palette } from './palette.ts';

/** Enough for a ramp, and few enough that each has all its strengths in a GIF's 256 colours. */
const RAMP_TONES = 48;
/** What a GIF has room for, where each state has a colour unlike the next one's. */
const MOST_TONES = 253;

/** From afar a state is paler where its square is emptier: the share of its colour in each band. */
const BANDS = [0.6, 0.8, 1];
const BAND_WIDTH = 48;

/** How samples are coloured. Tone 0 is empty space. */
export interface Toning {
  /** @param state is the sample's own, where samples have `states`. */
  toneOf(value: number, state?: State): number;
  readonly colours: readonly Colour[];
}

/** Whether a rule's colours say something that ages and trails would paint over. */
export function hasOwnColours(rule: Rule): boolean {
  const colour = stateColour(rule, rule.states - 1);
  return typeof colour === 'object' && !('dying' in colour);
}

export function toningFor({ level }: Pick<Samples, 'level'>, rule: Rule, palette: Palette): Toning {
  if (level > 0 && rule.states > 2) return toningFromAfar(rule, palette);
  const most = level === 0 && hasOwnColours(rule) ? MOST_TONES : RAMP_TONES;
  return toningOfValues(level, most, rule, palette);
}

/** The tone of each sample. `gain` makes squares seem so many times fuller. */
export function tonesOf(samples: Samples, toning: Toning, gain = 1): Uint8Array {
  const { values, states } = samples;
  const tones = new Uint8Array(samples.columns * samples.rows);
  const gained = Uint8Array.from({ length: 256 }, (_, value) =>
    Math.min(Math.round(value * (samples.level ? gain : 1)), 255),
  );
  if (states) {
    for (let at = 0; at < tones.length; at++) {
      if (states[at]) tones[at] = toning.toneOf(gained[values[at]!]!, states[at]);
    }
    return tones;
  }
  const toneOf = gained.map((value) => toning.toneOf(value));
  for (let at = 0; at < tones.length; at++) tones[at] = toneOf[values[at]!]!;
  return tones;
}

function toningOfValues(level: number, most: number, rule: Rule, palette: Palette): Toning {
  const highest = level === 0 ? rule.states - 1 : 255;
  const tones = Math.min(highest, most);
  // Value 1 keeps a tone to itself: it is life, or a lone cell seen from afar.
  const stretch = tones > 2 ? (highest - 2) / (tones - 2) : 1;
  const colours = Array.from({ length: tones + 1 }, (_, tone) => {
    const value = tone < 2 ? tone : 2 + Math.round((tone - 2) * stretch);
    return appearanceOfSample(value, level, rule, palette);
  });
  return {
    colours,
    toneOf: (value) => (value < 2 ? value : 2 + Math.round((value - 2) / stretch)),
  };
}

/** Each state's colour in each band, or in the fullest bands that there is room for. */
function toningFromAfar(rule: Rule, palette: Palette): Toning {
  const most = hasOwnColours(rule) ? MOST_TONES : RAMP_TONES / BANDS.length;
  const near = toningOfValues(0, most, rule, palette);
  const ofStates = near.colours.slice(1);
  const bands = BANDS.slice(-Math.floor(MOST_TONES / ofStates.length));
  const inBands = (colour: Colour): Colour[] =>
    bands.map((share) => blend(palette.dead, colour, share));
  return {
    colours: [palette.dead, ...ofStates.flatMap(inBands)],
    toneOf(value, state = value ? ALIVE : DEAD) {
      if (state === DEAD) return 0;
      // Marks that are no population do not fill a square, and are shown in full.
      const band = Math.min(value ? Math.floor(value / BAND_WIDTH) : Infinity, bands.length - 1);
      return 1 + (near.toneOf(state) - 1) * bands.length + band;
    },
  };
}
