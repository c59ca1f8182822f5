/** A set of colours for ages and trails. With one, trails run together into a wash of colour. */
export type HuesName = 'aurora' | 'ember';

/** How cells are coloured, beyond being alive or dead. */
export interface Look {
  /** Newborn cells have a colour of their own, which fades into that of live cells. */
  readonly age: boolean;
  /** Cells fade where they died. */
  readonly trails: boolean;
  readonly hues?: HuesName;
}

export const LOOKS = {
  plain: { age: false, trails: false, hues: undefined },
  ages: { age: true, trails: false, hues: undefined },
  trails: { age: false, trails: true, hues: undefined },
  glow: { age: true, trails: true, hues: undefined },
  aurora: { age: true, trails: true, hues: 'aurora' },
  ember: { age: true, trails: true, hues: 'ember' },
} satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;

export function sameLook(a: Look, b: Look): boolean {
  return a.age === b.age && a.trails === b.trails && a.hues === b.hues;
}
