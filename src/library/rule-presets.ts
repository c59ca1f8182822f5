import { seededRandom, soup } from '../core/cells/soup.ts';
import { boardBox, torus, UNBOUNDED } from '../core/geometry/topology.ts';
import { EMPTY_BOX } from '../core/geometry/box.ts';
import type { Size } from '../core/geometry/size.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { boardFor } from '../core/rules/board-for.ts';
import type { Rule } from '../core/rules/rule.ts';
import { readPattern } from '../formats/read.ts';

/** How to start a rule so that it shows what it does. */
export type Starter =
  /** A soup. It fills a wrapping board, or else is a `patch` of that side on an unbounded one. */
  | { readonly density: number; readonly patch?: number }
  /** The body of an RLE file, for a rule in which a soup means nothing. */
  | { readonly rle: string };

/** A rule that the Rule sheet offers, with a moving picture. */
export interface RulePreset {
  readonly name: string;
  /** Only if `parseRule` does not know the name. */
  readonly notation?: string;
  /** One short line. */
  readonly about: string;
  readonly starter: Starter;
  /** In cells, for a rule whose things are too large for the usual picture. */
  readonly pictureSide?: number;
}

export const ANY_SOUP: Starter = { density: 0.35 };

// prettier-ignore
export const RULE_PRESETS: readonly RulePreset[] = [
  { name: 'Life', about: 'Conway’s own: embers, blinkers and gliders', starter: ANY_SOUP },
  { name: "Brian's Brain", about: 'Sparks that race about and never settle', starter: { density: 0.2 } },
  { name: "Bosco's Rule", about: 'Blobs that boil, and crawl off as bugs', starter: { density: 0.5 }, pictureSide: 80 },
  { name: 'Day & Night', about: 'Light and dark obey the same law', starter: { density: 0.5 } },
  { name: 'Maze', about: 'A speck grows into a labyrinth', starter: { density: 0.5, patch: 12 } },
  { name: 'Star Wars', about: 'Ships stream between lasting walls', starter: { density: 0.35 } },
  { name: 'WireWorld', about: 'Electrons run along wires that you draw', starter: { rle: '.CBAC$C4.9C$.4C9.C$14.C$2.12C$.C$.C$2.12C$14.C$14.C$14C!' } },
  { name: 'Snowflake', notation: 'B1/S0123456H', about: 'A crystal of hexagons grows into lace', starter: { rle: '2o2b2o$2o3b2o$2b4o$2b2ob2o$obob2obobo$11o$bobob2obobo$4b2ob2o$5b4o$4b2o3b2o$5b2o2b2o!' } },
  { name: 'Replicator', about: 'Every shape makes copies of itself', starter: { density: 0.6, patch: 4 } },
  { name: 'Waffle', notation: 'R7,C0,M1,S100..200,B75..170,NM', about: 'A drop spreads into a fine lattice', starter: { density: 0.6, patch: 24 }, pictureSide: 128 },
  { name: 'Diamoeba', about: 'Diamonds with restless edges', starter: { density: 0.49 } },
  { name: 'Seeds', about: 'Every cell dies at once, yet it explodes', starter: { density: 0.3, patch: 8 } },
  { name: 'Life without Death', about: 'An ink blot that sends out ladders', starter: { density: 0.4, patch: 10 } },
  { name: 'Bugsmovie', about: 'Great smooth bugs glide every way', starter: { density: 0.45 }, pictureSide: 128 },
  { name: 'Majority', notation: 'R4,C0,M1,S41..81,B41..81,NM', about: 'Each cell sides with its crowd: coasts form', starter: { density: 0.5 }, pictureSide: 80 },
  { name: 'HighLife', about: 'Like Life, with a shape that copies itself', starter: ANY_SOUP },
  { name: 'Morley', about: 'Calms quickly, and is rich in slow ships', starter: { density: 0.45 } },
  { name: '2x2', about: 'Settles into many small oscillators', starter: { density: 0.35 } },
  { name: 'Factorio', about: 'Cells see only along rows and columns', starter: { density: 0.25 } },
  { name: 'tlife', about: 'Life with a twist: the T shape flies', starter: ANY_SOUP },
];

/** @param size is that of the board, where the starter fills one. */
export function startingPattern(rule: Rule, starter: Starter, size: Size, seed: number): Pattern {
  if ('rle' in starter) {
    return readPattern(`x = 0, y = 0, rule = ${rule.notation}\n${starter.rle}`).pattern;
  }
  const { density, patch } = starter;
  const board = patch ? torus(patch, patch) : boardFor(rule, torus(size.width, size.height));
  const cells = soup(boardBox(board, EMPTY_BOX), density, seededRandom(seed));
  return createPattern({ rule, topology: patch ? UNBOUNDED : board, cells });
}
