// A wonder is a pattern and a script. The script depends on nothing but the generation, so it
// stays true through a pause, a rewind and an undo.

import type { Pattern } from '../core/pattern.ts';
import type { CreateEngine, EngineName } from '../engines/engines.ts';
import type { LookName } from '../render/looks.ts';
import type { Pace } from '../world/pace.ts';
import type { Circuit } from './circuit.ts';
import type { Place } from './place.ts';

/** What the camera shows at least, around a place. Its sides are in cells, along the screen's. */
export interface Shot extends Place {
  readonly width: number;
  readonly height: number;
  /** How far the board is turned clockwise, in radians. */
  readonly angle?: number;
}

/** Words on the board. With a radius, they name a circle around their place. */
export interface Label extends Place {
  readonly text: string;
  readonly radius?: number;
}

type ByGeneration<Value> = Value | ((generation: number) => Value);

interface Chapter {
  /** Its first generation. */
  readonly from: number;
  /** A test runs the wonder and holds it to what this says. */
  readonly caption: string;
  readonly shot: ByGeneration<Shot>;
  /** In generations a second. */
  readonly speed: ByGeneration<number>;
}

export interface Wonder {
  /** It never changes, as links rely on it. */
  readonly id: string;
  readonly title: string;
  /** One line, for the gallery. */
  readonly teaser: string;
  /** @param createEngine runs Life. */
  build(createEngine: CreateEngine): Pattern;
  readonly look: LookName;
  /** For a wonder that would stall on any other. Auto is slow to try HashLife on short leaps. */
  readonly engine?: EngineName;
  readonly chapters: readonly [Chapter, ...Chapter[]];
  /** The world is paused on reaching this generation. */
  readonly end?: number;
  /** What the gallery shows. Without a shot of its own, it has the camera's. */
  readonly picture: { readonly generation: number; readonly shot?: Shot };
  labels?(generation: number): readonly Label[];
  readonly circuit?: Circuit;
}

/** What a wonder's script says for one generation. */
export interface Cue {
  /** Counts from 0. */
  readonly chapter: number;
  readonly caption: string;
  readonly shot: Shot;
  readonly speed: number;
}

export function cueAt({ chapters }: Wonder, generation: number): Cue {
  const chapter = chapters.filter(({ from }) => from <= generation).length - 1;
  const { caption, shot, speed } = chapters[chapter]!;
  return {
    chapter,
    caption,
    shot: typeof shot === 'function' ? shot(generation) : shot,
    speed: typeof speed === 'function' ? speed(generation) : speed,
  };
}

/** The wonder's first generation, under its title. */
export function patternOfWonder(wonder: Wonder, createEngine: CreateEngine): Pattern {
  const comments = wonder.chapters.map(({ caption }) => caption);
  return { ...wonder.build(createEngine), name: wonder.title, comments };
}

export function square(side: number, x = 0, y = 0): Shot {
  return { x, y, width: side, height: side };
}

/** Past this many generations a second, HashLife is quick only in leaps of a power of two. */
const FASTEST_STEPPING = 1000;
const LEAPS_A_SECOND = 60;

export function paceForSpeed(speed: number): Pace {
  if (speed <= FASTEST_STEPPING) return { speed };
  return { speed: Infinity, leap: Math.round(Math.log2(speed / LEAPS_A_SECOND)) };
}
