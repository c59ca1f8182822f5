import * as v from 'valibot';
import type { Random } from '../core/cells/soup.ts';
import type { Infer } from '../core/schema.ts';

const PLAYER = v.object({
  /** The player's own text: never markup. */
  name: v.string(),
  /** Spelled `#rrggbb`. */
  colour: v.string(),
});
export type Player = Infer<typeof PLAYER>;

export const LISTED_PLAYER = v.object({
  ...PLAYER.entries,
  /** The same on every visit from one browser. A client that has no browser's key has none. */
  id: v.optional(v.string()),
});
export type ListedPlayer = Infer<typeof LISTED_PLAYER>;

/** Who is in a room. A crowd is counted, but only its first few are listed. */
export const ROSTER = v.object({ count: v.number(), players: v.array(LISTED_PLAYER) });
export type Roster = Infer<typeof ROSTER>;

/** Relative luminance that has a contrast of 3:1 or more with the light board and the dark one. */
const LUMINANCE = { least: 0.17, most: 0.26 };

// prettier-ignore
const CREATURES = [
  'Amoeba', 'Axolotl', 'Beetle', 'Coral', 'Cricket', 'Diatom', 'Firefly', 'Gecko', 'Heron', 'Hydra',
  'Krill', 'Lichen', 'Limpet', 'Mantis', 'Minnow', 'Moth', 'Newt', 'Otter', 'Plankton', 'Rotifer',
  'Snail', 'Tadpole', 'Urchin', 'Volvox',
];
// prettier-ignore
const MOODS = [
  'Bold', 'Breezy', 'Brisk', 'Calm', 'Clever', 'Cosy', 'Curious', 'Dapper', 'Eager', 'Gentle',
  'Hardy', 'Jolly', 'Keen', 'Lively', 'Lucky', 'Merry', 'Nimble', 'Plucky', 'Quiet', 'Sleepy',
  'Spry', 'Sunny', 'Swift', 'Witty',
];

export function randomSecret(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** A secret for one visit. It begins with the browser's key, by which a room knows who is back. */
export function newClientId(browserKey?: string): string {
  return browserKey ? `${browserKey}:${randomSecret()}` : randomSecret();
}

export function browserKeyIn(client: string): string | undefined {
  return /^([^:]+):/.exec(client)?.[1];
}

export function randomPlayer(random: Random): Player {
  const pick = (words: string[]): string => words[Math.floor(random() * words.length)]!;
  return { name: `${pick(MOODS)} ${pick(CREATURES)}`, colour: randomColour(random) };
}

/** A vivid colour of any hue, which reads well on both themes. */
export function randomColour(random: Random): string {
  const [hue, saturation] = [random() * 360, 0.75 + random() * 0.25];
  const wanted = LUMINANCE.least + random() * (LUMINANCE.most - LUMINANCE.least);
  let [dark, light] = [0, 1];
  while (light - dark > 0.001) {
    const middle = (dark + light) / 2;
    if (luminanceOf(channelsOf(hue, saturation, middle)) < wanted) dark = middle;
    else light = middle;
  }
  const bytes = channelsOf(hue, saturation, dark).map((channel) => Math.round(channel * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Red, green and blue, from 0 to 1. */
function channelsOf(hue: number, saturation: number, lightness: number): number[] {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((phase) => {
    const hour = (phase + hue / 30) % 12;
    return lightness - reach * Math.max(Math.min(hour - 3, 9 - hour, 1), -1);
  });
}

/** As WCAG defines it; the channels go from 0 to 1. */
export function luminanceOf(channels: readonly number[]): number {
  const [red, green, blue] = channels.map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}
