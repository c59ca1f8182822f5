import type { Rule } from '../core/rules/rule.ts';
import type { Samples } from '../engines/engine.ts';
import { appearanceOfSample, type Colour, type Palette } from './palette.ts';

/** Few enough that every tone, at every strength, fits in a GIF's 256 colours. */
const TONES = 48;

/** How the values of samples are coloured. Tone 0 is empty space. */
export interface Toning {
  toneOf(value: number): number;
  readonly colours: readonly Colour[];
}

export function toningFor({ level }: Pick<Samples, 'level'>, rule: Rule, palette: Palette): Toning {
  const highest = level === 0 ? rule.states - 1 : 255;
  const tones = Math.min(highest, TONES);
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
