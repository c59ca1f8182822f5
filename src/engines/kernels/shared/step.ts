// The one stepping loop, for every rule and for both engines.
//
// It walks down a strip 32 cells wide, a word of rows at a time, and counts the neighbours of all
// those cells at once with adders made of bitwise operations:
//
//     nw n ne    ─►  0 to 3, in two bits  ┐
//      w .  e    ─►  0 to 2, in two bits  ├─►  ones + 2·twos + 4·fours + 4·moreFours
//     sw s se    ─►  0 to 3, in two bits  ┘
//
// Each row is summed once, when it is loaded, and then serves as the row below, beside and above.
// The rule itself is a few gates on these counts (see `rule` in host.ts).

import { Changes } from './changes';
import { rule, RULE_MARKER } from './host';
import { ROW_BYTES, WORD_BYTES } from './layout';
import { changedStates, stepStates } from './states';
import {
  and,
  andNot,
  everyRow,
  logEnds,
  logEqualRows,
  oneRowOn,
  or,
  rowEnds,
  shiftEast,
  shiftWest,
  twoRowsOn,
  Word,
  xor,
} from './word';

/** What `stepStrip` has to do besides the plain case. Constants, so unused parts compile away. */
export enum Strip {
  Plain = 0,
  /** It has strips to its west and east, and reports what it changed. */
  Tiled = 1,
  /** Cells have more states than dead and alive: see states.ts. */
  Ageing = 2,
  /** Only the cells in a mask may change. */
  Masked = 4,
}

/**
 * Writes the next generation of `words` words to `to`.
 *
 * @param from the row above the first one; so are `west` and `east`, in their strips.
 * @param stride the distance from one plane to the next.
 * @param run in a tiled step, which words these are, for `changes`.
 */
// prettier-ignore
// @inline
export function stepStrip(
  kind: Strip, from: usize, to: usize, words: i32, stride: i32, odd: Word,
  west: usize, east: usize, mask: usize, changes: Changes = changetype<Changes>(0), run: u32 = 0,
): void {
  let n = load<Word>(from);
  let nw = westOf(kind, n, west);
  let ne = eastOf(kind, n, east);
  let sideOnes = xor(nw, ne);
  let sideTwos = and(nw, ne);
  let aboveOnes = xor(sideOnes, n);
  let aboveTwos = or(sideTwos, and(sideOnes, n));
  let sameRows = everyRow(0);
  let changedEnds = everyRow(0);
  const ends = rowEnds();

  const end = from + words * WORD_BYTES;
  do {
    const next = load<Word>(from, WORD_BYTES);
    const nextWest = westOf(kind, next, west + WORD_BYTES);
    const nextEast = eastOf(kind, next, east + WORD_BYTES);
    const nextSideOnes = xor(nextWest, nextEast);
    const nextSideTwos = and(nextWest, nextEast);
    const nextOnes = xor(nextSideOnes, next);
    const nextTwos = or(nextSideTwos, and(nextSideOnes, next));

    // A load saves a shuffle, but stalls on rows that were only just stored, as HashLife's are.
    const centre = kind & Strip.Tiled ? load<Word>(from, ROW_BYTES) : oneRowOn(n, next);
    const besideOnes = oneRowOn(sideOnes, nextSideOnes);
    const besideTwos = oneRowOn(sideTwos, nextSideTwos);
    const belowOnes = twoRowsOn(aboveOnes, nextOnes);
    const belowTwos = twoRowsOn(aboveTwos, nextTwos);
    const carry = carryOf(aboveOnes, belowOnes, besideOnes);
    const twos = sumOf(aboveTwos, belowTwos, besideTwos);

    let alive = rule(
      sumOf(aboveOnes, belowOnes, besideOnes), xor(twos, carry),
      carryOf(aboveTwos, belowTwos, besideTwos), and(twos, carry),
      centre, odd,
      nw, n, ne,
      oneRowOn(nw, nextWest), oneRowOn(ne, nextEast),
      twoRowsOn(nw, nextWest), twoRowsOn(n, next), twoRowsOn(ne, nextEast),
      RULE_MARKER,
    );

    const old = load<Word>(to);
    const free = kind & Strip.Masked ? load<Word>(mask) : everyRow(u32.MAX_VALUE);
    let change = everyRow(0);
    if (kind & Strip.Ageing) {
      alive = stepStates(from, to, stride, west, east, centre, alive, free);
      change = changedStates;
    }
    if (kind & Strip.Masked) alive = or(and(alive, free), andNot(old, free));
    store<Word>(to, alive);

    if (kind & Strip.Tiled) {
      change = kind & Strip.Ageing ? or(change, xor(alive, old)) : xor(alive, old);
      changedEnds = logEnds(changedEnds, change, ends);
      // A zero to compare with takes a register, which the plain loop cannot spare.
      if (kind & Strip.Ageing) sameRows = logEqualRows(sameRows, change, everyRow(0));
      else sameRows = logEqualRows(sameRows, alive, old);
    }

    n = next;
    nw = nextWest;
    ne = nextEast;
    sideOnes = nextSideOnes;
    sideTwos = nextSideTwos;
    aboveOnes = nextOnes;
    aboveTwos = nextTwos;
    from += WORD_BYTES;
    to += WORD_BYTES;
    west += WORD_BYTES;
    east += WORD_BYTES;
    mask += WORD_BYTES;
  } while (from < end);

  if (kind & Strip.Tiled) changes.add(run, sameRows, changedEnds);
}

/** Each cell's west neighbour, moved into the cell's own column. */
// @inline
function westOf(kind: Strip, cells: Word, west: usize): Word {
  const own = shiftEast(cells, 1);
  return kind & Strip.Tiled ? or(own, shiftWest(load<Word>(west), 31)) : own;
}

// @inline
function eastOf(kind: Strip, cells: Word, east: usize): Word {
  const own = shiftWest(cells, 1);
  return kind & Strip.Tiled ? or(own, shiftEast(load<Word>(east), 31)) : own;
}

/** With `carryOf`, a full adder. */
// @inline
function sumOf(a: Word, b: Word, c: Word): Word {
  return xor(xor(a, b), c);
}

// @inline
function carryOf(a: Word, b: Word, c: Word): Word {
  return or(and(a, b), and(xor(a, b), c));
}
